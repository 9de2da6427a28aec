package dev.goslice.optimizer.place;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.LibraryAppend;
import dev.goslice.optimizer.decode.RuntimeCall;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.escape.LocalValues;
import org.jspecify.annotations.Nullable;

/**
 * A conversion, append or call that owns some bits of its method's plan, which are called its share.
 *
 * @param callee for a call that may be inlined, the layout of the method that it calls
 * @param word which of the plan's longs holds the share
 * @param shift the share's lowest bit
 */
record Site(Value value, Kind kind, @Nullable Layout callee, int word, int shift) {
    /** The {@code word} of an append that always grows on the heap, and so needs no share. */
    static final int ALWAYS_HEAP = -1;

    enum Kind {
        CONVERSION,
        APPEND,

        /** A call to a {@link LibraryAppend}. */
        LIBRARY_APPEND,

        /** A call that may be inlined, or a lambda that is passed to one. */
        CALL
    }

    /** The kind of a call to the runtime, or null if it needs no placing. */
    static @Nullable Kind kindOf(Value value, Body body, boolean inlining) {
        RuntimeCall call = requireNonNull(value.call);
        if (call.isBuiltIn() && call.operation() == Operation.CONVERT) {
            return Kind.CONVERSION;
        } else if (call.isBuiltIn() && call.appendsValues()) {
            return Kind.APPEND;
        }
        boolean appends = inlining && LibraryAppend.of(call) != null && !LocalValues.isStoredOutside(value, body);
        return appends ? Kind.LIBRARY_APPEND : null;
    }

    boolean isPassedLambda() {
        return value.opcode() == INVOKEDYNAMIC;
    }

    /** This site's share of a plan, in the lowest bits. */
    long of(long[] plan) {
        int width = callee == null ? Mode.BITS : callee.width;
        return plan[word] >>> shift & -1L >>> Long.SIZE - width;
    }
}
