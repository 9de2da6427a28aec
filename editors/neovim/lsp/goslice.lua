return {
  cmd = { "goslice", "lsp" },
  filetypes = { "java" },
  root_markers = { "settings.gradle", "settings.gradle.kts", ".git", "pom.xml" },
}
