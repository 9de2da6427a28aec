package dev.goslice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.goslice.cli.report.Output;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/** The entry point that {@code bin/goslice} starts. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Whatever a library prints must not end up inside SARIF, a diff or the editor's messages.
        System.setOut(System.err);
        System.exit(new Goslice(output(FileDescriptor.out, "out"), output(FileDescriptor.err, "err")).execute(args));
    }

    /** Java cannot tell which of its streams is a terminal, so the start script passes that in a system property. */
    private static Output output(FileDescriptor descriptor, String name) {
        return new Output(
                new PrintStream(new FileOutputStream(descriptor), true, UTF_8),
                Boolean.getBoolean("goslice.terminal." + name));
    }
}
