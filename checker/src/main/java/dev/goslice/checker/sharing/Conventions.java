package dev.goslice.checker.sharing;

import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Sketch;

/** What Go's {@code io} package lays down for every method that looks like one of its own. */
final class Conventions {
    private static final String BYTES = "(),dev.goslice.ByteSlice";

    private Conventions() {}

    /** A reader overwrites its argument, also one whose code cannot be seen. */
    static boolean fillsItsArgument(Action call) {
        return call.has(Action.VIRTUAL)
                && (call.name().endsWith("#read" + BYTES) || call.name().contains("#readAt" + BYTES));
    }

    /** A writer must not keep its argument, because callers reuse it. */
    static boolean isWriter(Sketch method) {
        return !method.overrides.isEmpty() && method.key.endsWith("#write" + BYTES);
    }
}
