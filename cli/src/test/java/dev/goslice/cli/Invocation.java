package dev.goslice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.cli.report.Output;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What came of running a command. */
record Invocation(int status, String out, String err) {
    static Invocation goslice(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Goslice(
                        new Output(new PrintStream(out, true, UTF_8), false),
                        new Output(new PrintStream(err, true, UTF_8), false))
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Invocation(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Starts a JVM whose class path is a folder and the tests' own. */
    static Process start(Path classes, String mainClass, Object... arguments) throws IOException {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classes + File.pathSeparator + System.getProperty("java.class.path"),
                mainClass);
        return new ProcessBuilder(Stream.concat(java, Stream.of(arguments))
                        .map(String::valueOf)
                        .toList())
                .directory(classes.toFile())
                .start();
    }

    static Invocation finish(Process process, String input) throws IOException, InterruptedException {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        CompletableFuture<String> err = CompletableFuture.supplyAsync(
                () -> process.errorReader(UTF_8).lines().collect(Collectors.joining("\n")));
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Invocation(process.waitFor(), out, err.join());
    }

    Invocation exitedWith(int expected) {
        assertEquals(expected, status, out + err);
        return this;
    }

    /** Requires that the command gave up with this in its message, and no stack trace. */
    void refused(String cause) {
        exitedWith(2);
        assertTrue(err.contains(cause) && !err.contains("\tat "), err);
    }

    /** The findings on both streams, each as in {@code Fork.java:9 warning StaleAppend}. */
    List<String> findings() {
        return Pattern.compile("(\\w+\\.java:\\d+): (warning|error): \\[(\\w+)]")
                .matcher(out + err)
                .results()
                .map(match -> match.group(1) + " " + match.group(2) + " " + match.group(3))
                .toList();
    }
}
