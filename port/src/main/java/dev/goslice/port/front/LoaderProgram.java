package dev.goslice.port.front;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds the Go program that loads packages, and caches it for each version of its source and of Go. */
final class LoaderProgram {
    private static final List<String> SOURCES =
            List.of("go.mod", "main.go", "list.go", "check.go", "tree.go", "tables.go");
    private static final int OLDEST_GO = 23;
    private static final Pattern VERSION = Pattern.compile("go1\\.(\\d+)");

    private LoaderProgram() {}

    static Path executable(Path folder, Consumer<String> progress) throws IOException, InterruptedException {
        // The folder's go.mod may choose another toolchain, whose library the loader must be able to read.
        List<String> toolchain = run("go", folder, Map.of(), "env", "GOVERSION", "GOROOT")
                .lines()
                .toList();
        Matcher version = VERSION.matcher(toolchain.get(0));
        if (!version.find() || Integer.parseInt(version.group(1)) < OLDEST_GO) {
            throw new LoadException("Go 1." + OLDEST_GO + " or later is needed to read Go code, and the go on PATH is "
                    + (toolchain.get(0).isEmpty() ? "older than 1.16" : toolchain.get(0)));
        }
        Map<String, String> sources = new LinkedHashMap<>();
        for (String name : SOURCES) {
            try (InputStream in = Objects.requireNonNull(LoaderProgram.class.getResourceAsStream("loader/" + name))) {
                sources.put(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        UUID identity = UUID.nameUUIDFromBytes((toolchain.get(0) + sources).getBytes(StandardCharsets.UTF_8));
        Path executable = cache().resolve("loader-" + identity + ".exe");
        if (!Files.exists(executable)) {
            progress.accept("building the Go loader, which is needed only once");
            build(sources, toolchain.get(1), executable);
        }
        return executable;
    }

    private static void build(Map<String, String> sources, String goRoot, Path executable)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Files.createDirectories(cache()), "build");
        try {
            for (Map.Entry<String, String> source : sources.entrySet()) {
                Files.writeString(folder.resolve(source.getKey()), source.getValue());
            }
            Map<String, String> plain = Map.of(
                    "GOFLAGS", "", "GOWORK", "off", "GO111MODULE", "on", "GOOS", "", "GOARCH", "", "CGO_ENABLED", "0");
            run(Path.of(goRoot, "bin", "go").toString(), folder, plain, "build", "-buildvcs=false", "-o", "built");
            Files.move(folder.resolve("built"), executable, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            for (String name : sources.keySet()) {
                Files.deleteIfExists(folder.resolve(name));
            }
            Files.deleteIfExists(folder.resolve("built"));
            Files.delete(folder);
        }
    }

    private static Path cache() {
        String chosen = System.getenv("XDG_CACHE_HOME");
        return (chosen == null || chosen.isEmpty()
                        ? Path.of(System.getProperty("user.home"), ".cache")
                        : Path.of(chosen))
                .resolve("goslice");
    }

    private static String run(String go, Path folder, Map<String, String> environment, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(go));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().putAll(environment);
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new LoadException(
                    "reading Go code needs Go 1." + OLDEST_GO + " or later, and there is no go on PATH", e);
        }
        // Go prints little here, so neither pipe can fill while the other is read.
        String complaints = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new LoadException("go " + arguments[0] + " failed: " + complaints.strip());
        }
        return output;
    }
}
