package dev.goslice.port.project;

import dev.goslice.port.emit.Translation;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.JavaFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The files of a Maven project for a translation. */
public final class MavenProject {
    private static final String EXECUTION = """

                      <execution>
                        <id>%s</id>
                        <goals>
                          <goal>test</goal>
                        </goals>
                        <configuration>
                          <includes>%s
                          </includes>
                          <workingDirectory>%s</workingDirectory>
                        </configuration>
                      </execution>\
            """;

    private final Map<Path, byte[]> files = new TreeMap<>();

    /** The version is that of the goslice jars to depend on. */
    public MavenProject(Translation translation, String javaPackage, String version) throws IOException {
        add("src/main/java", translation.main());
        add("src/test/java", translation.tests());
        Map<String, String> suites = new TreeMap<>();
        boolean readsFiles = false;
        for (Map.Entry<ClassName, GoPackage> suite : translation.suites().entrySet()) {
            Map<Path, Path> data = TestData.files(suite.getValue());
            readsFiles |= !data.isEmpty();
            for (Map.Entry<Path, Path> file : data.entrySet()) {
                files.put(file.getKey(), Files.readAllBytes(file.getValue()));
            }
            suites.merge(
                    TestData.folder(suite.getValue()),
                    "\n                <include>" + suite.getKey().file() + "</include>",
                    String::concat);
        }
        String artifact = translation.packages().get(0).name().replaceAll("[^\\w]", "_");
        try (InputStream template =
                Objects.requireNonNull(MavenProject.class.getResourceAsStream("pom.xml.template"))) {
            String pom = new String(template.readAllBytes(), StandardCharsets.UTF_8)
                    .formatted(
                            javaPackage.replaceAll("[^\\w.]", "_"),
                            artifact,
                            version,
                            readsFiles ? executions(suites) : "");
            files.put(Path.of("pom.xml"), pom.getBytes(StandardCharsets.UTF_8));
        }
    }

    private void add(String root, List<JavaFile> sources) {
        sources.forEach(source ->
                files.put(Path.of(root, source.name().file()), source.text().getBytes(StandardCharsets.UTF_8)));
    }

    /** One Surefire execution for each working folder. The first replaces Maven's default one. */
    private static String executions(Map<String, String> suites) {
        StringBuilder out = new StringBuilder();
        suites.forEach((folder, includes) -> out.append(
                EXECUTION.formatted(out.isEmpty() ? "default-test" : folder.replace('/', '-'), includes, folder)));
        return "\n        <executions>" + out + "\n        </executions>";
    }

    /** The files that writing the project into a folder would overwrite. */
    public List<Path> clashes(Path folder) {
        return files.keySet().stream()
                .map(folder::resolve)
                .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    public void write(Path folder) throws IOException {
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Path path = folder.toAbsolutePath().resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
        }
    }
}
