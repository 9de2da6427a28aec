package dev.goslice.internal;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What the packages share about the running program. */
public final class GoProcess {
    private static final List<Runnable> AT_EXIT = new CopyOnWriteArrayList<>();

    private static volatile List<String> arguments = List.of();

    private GoProcess() {}

    /** The command line, without the program's name. */
    public static List<String> arguments() {
        return arguments;
    }

    public static void setArguments(String[] commandLine) {
        arguments = List.of(commandLine);
    }

    /** Has output that is held back written before the program ends. */
    public static void atExit(Runnable flush) {
        AT_EXIT.add(flush);
    }

    public static void flush() {
        for (Runnable flush : AT_EXIT) {
            flush.run();
        }
        System.out.flush();
        System.err.flush();
    }

    /** Ends the program, whatever other goroutines are doing. */
    public static void exit(int status) {
        flush();
        System.exit(status);
    }
}
