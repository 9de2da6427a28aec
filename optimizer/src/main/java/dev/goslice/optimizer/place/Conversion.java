package dev.goslice.optimizer.place;

import static java.util.Objects.requireNonNull;

import dev.goslice.optimizer.decode.Constants;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Versions;
import dev.goslice.optimizer.escape.Location;
import dev.goslice.optimizer.escape.MethodFlows;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One conversion of a string to bytes or runes in one frame, and the rules by which Go's versions place it. */
record Conversion(Location storage, boolean toBytes, boolean constant, boolean concatenated) {
    static Conversion of(Value call, MethodFlows frame) {
        Value text = call.operands[0].uncast();
        return new Conversion(
                requireNonNull(frame.storageOf(call)),
                call.type.equals(RuntimeTypes.BYTE_SLICE),
                Constants.isConstant(text, frame.analysis.classes),
                isConcatenation(text));
    }

    private static boolean isConcatenation(Value text) {
        if (text.instruction instanceof InvokeDynamicInsnNode dynamic) {
            return dynamic.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory");
        }
        return text.instruction instanceof MethodInsnNode method
                && method.name.equals("concat")
                && (method.owner.equals(RuntimeTypes.GO_STRING) || method.owner.equals("java/lang/String"));
    }

    /** The {@link Mode} that a version of Go chooses. The analysis must have been solved. */
    int mode(int minor) {
        if (constant && (!toBytes || minor >= Versions.EXACT_CONSTANTS)) {
            return Mode.EXACT;
        } else if (storage.escape() != null) {
            return Mode.HEAP;
        } else if (toBytes && minor >= Versions.SHARED_STRINGS && !storage.isWritten()) {
            return Mode.EXACT;
        } else if (toBytes && concatenated && minor >= Versions.JOINED_INTO_BYTES) {
            return minor >= Versions.APPEND_BUFFER ? Mode.BUFFER_UNLESS_EMPTY : Mode.HEAP;
        }
        return Mode.BUFFER;
    }
}
