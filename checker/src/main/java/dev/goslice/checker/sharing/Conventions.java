package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Sketch;
import java.util.Set;

/** What Go's standard interfaces lay down for every method that looks like one of theirs. */
final class Conventions {
    private static final String BYTE_SLICE = ",dev.goslice.ByteSlice";
    private static final String BYTES = "()" + BYTE_SLICE;

    /** {@code unmarshalBinary} is left out, because many packages skip the copy there on purpose. */
    private static final Set<String> DECODERS = Set.of("unmarshalJSON", "unmarshalText", "gobDecode");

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

    /** Nor may a method that decodes bytes into its receiver, or that scans a database's value into it. */
    static boolean isDecoder(Sketch method) {
        if (method.parameterCount != 2 || method.lambda) {
            return false;
        }
        String signature = Keys.memberName(method.key);
        String name = signature.substring(0, Math.max(0, signature.indexOf('(')));
        return name.equals("scan")
                ? signature.endsWith(",java.lang.Object")
                : DECODERS.contains(name) && signature.endsWith(BYTE_SLICE);
    }

    static boolean takesBytes(Action call) {
        return call.name().contains(BYTE_SLICE);
    }

    /** Whether it is the argument of a writer or decoder. */
    static boolean isBorrowed(Route array) {
        return array.start == Route.Start.PARAMETER && array.length == 0 && array.action == 1;
    }
}
