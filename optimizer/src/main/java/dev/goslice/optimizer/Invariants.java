package dev.goslice.optimizer;

import static org.objectweb.asm.Opcodes.*;

import dev.goslice.effects.Operation;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Tells which expressions have one value all through a loop, so that they can be evaluated before it. */
final class Invariants {
    private final ClassNode owner;
    private final Set<Integer> assigned = new HashSet<>();
    private boolean fieldsMayChange;

    Invariants(ClassNode owner, List<Value> loop) {
        this.owner = owner;
        for (Value value : loop) {
            if (value.opcode() == IINC || value.opcode() >= ISTORE && value.opcode() <= ASTORE) {
                assigned.add(value.slot());
            }
            fieldsMayChange = fieldsMayChange || mayChangeFields(value);
        }
    }

    /** Whether an instruction may store to a field, or let this thread see that another has. */
    private boolean mayChangeFields(Value value) {
        if (value.instruction instanceof FieldInsnNode access) {
            FieldNode field = ownField(access);
            return field == null || (field.access & ACC_VOLATILE) != 0 || !isRead(value);
        }
        return value.mayRunUsersCode() || value.opcode() == MONITORENTER;
    }

    private static boolean isRead(Value value) {
        return value.opcode() == GETFIELD || value.opcode() == GETSTATIC;
    }

    private @Nullable FieldNode ownField(FieldInsnNode access) {
        for (FieldNode field : owner.fields) {
            if (field.name.equals(access.name) && access.owner.equals(owner.name)) {
                return field;
            }
        }
        return null;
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
        } else if (isRead(value)) {
            return !fieldsMayChange;
        }
        return isFixedLength(value)
                || opcode >= ICONST_M1 && opcode <= LDC
                || opcode >= IADD && opcode <= LMUL
                || opcode == I2L
                || opcode == ARRAYLENGTH;
    }

    private static boolean isFixedLength(Value value) {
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
