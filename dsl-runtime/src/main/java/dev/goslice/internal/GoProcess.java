package dev.goslice.internal;

import java.util.List;

/** What the packages share about the running program. */
public final class GoProcess {
    private static volatile List<String> arguments = List.of();

    private GoProcess() {}

    /** The command line, without the program's name. */
    public static List<String> arguments() {
        return arguments;
    }

    public static void setArguments(String[] commandLine) {
        arguments = List.of(commandLine);
    }

    public static void flush() {
        System.out.flush();
        System.err.flush();
    }

    /** Ends the program, whatever other goroutines are doing. */
    public static void exit(int status) {
        flush();
        System.exit(status);
    }
}
