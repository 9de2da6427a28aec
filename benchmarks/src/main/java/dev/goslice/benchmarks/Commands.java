package dev.goslice.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs and times whole processes. */
public final class Commands {
    public static final Path GOSLICE = Settings.ROOT.resolve("goslice");

    private Commands() {}

    /** A tool of the JDK that the benchmark runs on. */
    public static Path tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    /** The words of a command; a list among them gives one word for each element. */
    public static ProcessBuilder of(Object... words) {
        ProcessBuilder builder = new ProcessBuilder(Stream.of(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .map(String::valueOf)
                .toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    /** The milliseconds from start to exit of a command that must end with this status. */
    public static double time(ProcessBuilder command, int status) throws IOException, InterruptedException {
        long start = System.nanoTime();
        output(command, status);
        return (System.nanoTime() - start) / 1e6;
    }

    /** All that a command prints. It must end with this status. */
    public static String output(ProcessBuilder command, int status) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes());
        if (process.waitFor() != status) {
            throw new IllegalStateException(command.command() + " exited with " + process.exitValue() + ":\n" + output);
        }
        return output;
    }
}
