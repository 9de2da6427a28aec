package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;

import dev.goslice.effects.Operation;
import org.jspecify.annotations.Nullable;

/**
 * A function of Go's library, such as {@code utf8.AppendRune}, that Go inlines and that then amounts to
 * {@code append(s, a, b)}. That append may therefore use the buffer in the caller's frame.
 *
 * @param count how many values it appends, unless that depends on the operand after the slice
 * @param countHook the hook that works the count out from that operand, or null
 */
public record LibraryAppend(int count, @Nullable String countHook) {
    /** Null if the call is not to such a function. */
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
