package dev.goslice.optimizer;

import static org.objectweb.asm.Opcodes.*;

import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A run of instructions being put together. */
final class Code {
    final InsnList instructions = new InsnList();

    Code add(AbstractInsnNode node) {
        instructions.add(node);
        return this;
    }

    Code op(int opcode) {
        return add(new InsnNode(opcode));
    }

    Code local(int opcode, int slot) {
        return add(new VarInsnNode(opcode, slot));
    }

    Code load(Type type, int slot) {
        return local(type.getOpcode(ILOAD), slot);
    }

    Code store(Type type, int slot) {
        return local(type.getOpcode(ISTORE), slot);
    }

    Code constant(int value) {
        return value >= 0 && value <= 5 ? op(ICONST_0 + value) : add(new LdcInsnNode(value));
    }

    Code constant(boolean value) {
        return constant(value ? 1 : 0);
    }

    /** Casts a {@code GoSlice} to the kind of slice that the original code had there. */
    Code castTo(String type) {
        return RuntimeTypes.isSlice(type) && !type.equals(RuntimeTypes.GO_SLICE)
                ? add(new TypeInsnNode(CHECKCAST, type))
                : this;
    }
}
