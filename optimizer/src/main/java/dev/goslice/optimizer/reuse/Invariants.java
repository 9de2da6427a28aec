package dev.goslice.optimizer.reuse;

import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.goslice.effects.Operation;
import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.emit.Code;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells which expressions have one value all through a loop, so that they can be evaluated before it. */
final class Invariants {
    private final Inertness inertness;
    private final Set<Integer> assigned = new HashSet<>();
    private final Set<String> assignedFields = new HashSet<>();
    private boolean anyFieldMayChange;

    Invariants(Inertness inertness, List<Value> loop) {
        this.inertness = inertness;
        for (Value value : loop) {
            if (value.opcode() == IINC || value.opcode() >= ISTORE && value.opcode() <= ASTORE) {
                assigned.add(value.slot());
            } else if (value.opcode() == PUTFIELD || value.opcode() == PUTSTATIC) {
                assignedFields.add(((FieldInsnNode) value.instruction).name);
            }
            anyFieldMayChange = anyFieldMayChange || !inertness.isInert(value);
        }
    }

    boolean isAssigned(int slot) {
        return assigned.contains(slot);
    }

    void markAssigned(int slot) {
        assigned.add(slot);
    }

    boolean isInvariant(Value value) {
        for (Value operand : value.operands) {
            if (!isInvariant(operand)) {
                return false;
            }
        }
        int opcode = value.opcode();
        if (value.instruction instanceof VarInsnNode) {
            return !isAssigned(value.slot());
        } else if (value.instruction instanceof FieldInsnNode field) {
            return !anyFieldMayChange && !assignedFields.contains(field.name) && inertness.isPlain(field);
        }
        return isFixedLength(value)
                || opcode >= ICONST_M1 && opcode <= LDC
                || opcode >= IADD && opcode <= LMUL
                || opcode == I2L
                || opcode == ARRAYLENGTH;
    }

    static boolean isFixedLength(Value value) {
        if (!(value.instruction instanceof MethodInsnNode call) || value.operands.length != 1) {
            return false;
        }
        Object measured = value.operands[0].type;
        boolean isLength = value.call != null
                ? value.call.operation() == Operation.LEN
                : call.name.equals("len") || call.name.equals("length");
        return isLength
                && (value.call != null || call.owner.equals(measured))
                && (RuntimeTypes.isSlice(measured)
                        || measured.equals(RuntimeTypes.GO_STRING)
                        || measured.equals("java/lang/String"));
    }

    /** Adds the code of an invariant expression. */
    static void copy(Value value, Code code) {
        for (Value operand : value.operands) {
            copy(operand, code);
        }
        code.add(value.instruction.clone(Map.of()));
    }
}
