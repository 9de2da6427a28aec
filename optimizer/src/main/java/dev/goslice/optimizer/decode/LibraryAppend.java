package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;

import dev.goslice.effects.Operation;
import org.jspecify.annotations.Nullable;

/**
 * A function of Go's library that is small enough to be inlined, and then appends values that are written out. Its
 * append may so take the caller's buffer.
 *
 * @param count how many values, unless that depends on the operand after the slice
 * @param countHook the hook that works the count out from that operand, or null
 */
public record LibraryAppend(int count, @Nullable String countHook) {
    /** Null for any other call. */
    public static @Nullable LibraryAppend of(RuntimeCall call) {
        if (call.operation() != Operation.APPEND_SOME && call.operation() != Operation.APPEND_TO_SECOND) {
            return null;
        }
        boolean concrete = call.instruction().getOpcode() != INVOKEINTERFACE;
        return switch (concrete ? call.instruction().name : "") {
            case "appendRune" -> new LibraryAppend(0, "oneIfAscii");
            case "appendUvarint" -> new LibraryAppend(0, "oneUnlessAscii");
            case "appendUint16" -> new LibraryAppend(Short.BYTES, null);
            case "appendUint32" -> new LibraryAppend(Integer.BYTES, null);
            case "appendUint64" -> new LibraryAppend(Long.BYTES, null);
            default -> null;
        };
    }
}
