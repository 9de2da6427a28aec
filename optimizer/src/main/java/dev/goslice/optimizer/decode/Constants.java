package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells which strings stand for Go's constants. */
public final class Constants {
    /** How many fields to follow. Real constants nest no deeper, and two fields may refer to each other for ever. */
    private static final int DEEPEST = 8;

    private static final Set<String> BUILDERS = Set.of("string", "of", "concat");

    private Constants() {}

    /** A literal, a {@code GoString} made of constants, or a static final field that holds one. */
    public static boolean isConstant(Value value, Classes classes) {
        return isConstant(value.uncast(), classes, 0);
    }

    private static boolean isConstant(Value value, Classes classes, int depth) {
        if (value.instruction instanceof FieldInsnNode field) {
            Value initial = value.opcode() == GETSTATIC && depth < DEEPEST ? initialValue(field, classes) : null;
            return field.owner.equals(RuntimeTypes.GO_STRING)
                    || initial != null && isConstant(initial.uncast(), classes, depth + 1);
        } else if (value.instruction instanceof MethodInsnNode call) {
            boolean constant = BUILDERS.contains(call.name)
                    && (call.owner.equals(RuntimeTypes.GO) || call.owner.equals(RuntimeTypes.GO_STRING));
            for (Value operand : value.operands) {
                constant = constant && isConstant(operand.uncast(), classes, depth);
            }
            return constant;
        } else if (value.opcode() == ANEWARRAY) {
            boolean constant = true;
            for (Value user : value.users()) {
                constant &= user.opcode() != AASTORE || isConstant(user.operands[2].uncast(), classes, depth);
            }
            return constant;
        }
        return value.opcode() >= ICONST_M1 && value.opcode() <= LDC
                || value.opcode() == I2L && isConstant(value.operands[0], classes, depth);
    }

    private static @Nullable Value initialValue(FieldInsnNode access, Classes classes) {
        boolean isText = access.desc.equals("L" + RuntimeTypes.GO_STRING + ";");
        Body initializer = isText ? classes.resolve(access.owner, "<clinit>", "()V") : null;
        if (initializer == null) {
            return null;
        }
        boolean isFinal = false;
        for (FieldNode field : initializer.owner().fields) {
            isFinal |= field.name.equals(access.name) && (field.access & ACC_FINAL) != 0;
        }
        Value initial = null;
        for (Value store : isFinal ? initializer.values() : List.<Value>of()) {
            if (store.opcode() == PUTSTATIC && ((FieldInsnNode) store.instruction).name.equals(access.name)) {
                if (initial != null) {
                    return null;
                }
                initial = store.operands[0];
            }
        }
        return initial;
    }
}
