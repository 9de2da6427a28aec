package dev.goslice.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's folder, and the JDK that its commands find in JAVA_HOME and on PATH. */
record Project(Path folder, Path jdk) {
    record Result(int status, String out, String err) {
        Result succeeded() {
            return exitedWith(0);
        }

        Result exitedWith(int expected) {
            assertEquals(expected, status, all());
            return this;
        }

        /** Requires exactly these findings, each written as in {@code Trap.java:10 StaleAppend}. */
        Result reported(String... findings) {
            List<String> found = Pattern.compile("(?m)^(?=\\S).*?(\\w+\\.java):\\[?(\\d+).*?\\[([A-Z]\\w+)] ")
                    .matcher(all())
                    .results()
                    .map(match -> match.group(1) + ":" + match.group(2) + " " + match.group(3))
                    .sorted()
                    .toList();
            assertEquals(List.of(findings), found, all());
            return this;
        }

        Result mentioned(String text) {
            assertTrue(all().contains(text), all());
            return this;
        }

        String all() {
            return out + err;
        }
    }

    /** Copies in one of the folders under src/test/resources. */
    Project with(String fixture) throws IOException {
        Path source =
                Setup.CHECKOUT.resolve("testing/integration/src/test/resources").resolve(fixture);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(source.relativize(file).toString(), Files.readString(file));
            }
        }
        return this;
    }

    Project write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
        return this;
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    void edit(String name, String old, String replacement) throws IOException {
        assertTrue(read(name).contains(old), old);
        write(name, read(name).replace(old, replacement));
    }

    /** Runs a shell script, which finds the arguments in $1, $2 and so on. */
    Result run(String script, Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-ec", script, "sh"));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        Path out = Files.createTempFile(folder, ".out", "");
        Path err = Files.createTempFile(folder, ".err", "");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("JAVA_HOME", jdk.toString());
        builder.environment().put("PATH", jdk.resolve("bin") + ":" + System.getenv("PATH"));
        Process process = builder.start();
        process.getOutputStream().close();
        if (!process.waitFor(8, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Result(process.waitFor(), Files.readString(out), Files.readString(err));
    }
}
