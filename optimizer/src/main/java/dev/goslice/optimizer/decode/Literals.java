package dev.goslice.optimizer.decode;

import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Recognises {@code new T().withA(a).withB(b)}, which stands for the composite literal {@code T{A: a, B: b}}. */
public final class Literals {
    /** The number of values in {@code this.field = value; return this}. */
    private static final int WITHER_LENGTH = 5;

    private Literals() {}

    /** For a call such as {@code withB(b)} in such a chain, the {@code new} that begins the chain; otherwise null. */
    public static @Nullable Value extendedBy(Value call, Classes classes) {
        Value object = call;
        while (object.opcode() == INVOKEVIRTUAL && object.operands.length == 2 && object.call == null) {
            object = object.operands[0].uncast();
        }
        if (object == call || object.opcode() != NEW) {
            return null;
        }
        for (Value step = call; step != object; step = step.operands[0].uncast()) {
            MethodInsnNode named = (MethodInsnNode) step.instruction;
            if (!isWither(classes.resolve(named.owner, named.name, named.desc))) {
                return null;
            }
        }
        return object;
    }

    private static boolean isWither(@Nullable Body body) {
        if (body == null || body.values().size() != WITHER_LENGTH) {
            return false;
        }
        Value store = body.values().get(2);
        Value exit = body.values().get(WITHER_LENGTH - 1);
        return store.opcode() == PUTFIELD
                && isLocal(store.operands[0], 0)
                && isLocal(store.operands[1], 1)
                && exit.opcode() == ARETURN
                && isLocal(exit.operands[0], 0);
    }

    private static boolean isLocal(Value value, int slot) {
        return value.instruction instanceof VarInsnNode load && load.var == slot;
    }
}
