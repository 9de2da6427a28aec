package dev.goslice.optimizer.emit;

import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.SIPUSH;

import dev.goslice.optimizer.decode.RuntimeTypes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A run of instructions being put together. */
public final class Code {
    /** HotSpot does not compile a method of more bytes than this. */
    public static final int JIT_LIMIT = 8000;

    final InsnList instructions = new InsnList();

    public Code add(AbstractInsnNode node) {
        instructions.add(node);
        return this;
    }

    /** Moves the other's instructions to the end of these. */
    public Code add(Code other) {
        instructions.add(other.instructions);
        return this;
    }

    public Code op(int opcode) {
        return add(new InsnNode(opcode));
    }

    public Code local(int opcode, int slot) {
        return add(new VarInsnNode(opcode, slot));
    }

    public Code load(Type type, int slot) {
        return local(type.getOpcode(ILOAD), slot);
    }

    public Code store(Type type, int slot) {
        return local(type.getOpcode(ISTORE), slot);
    }

    /** Attributes the instructions that follow to a source line. Does nothing for 0, which means unknown. */
    public Code line(int line) {
        LabelNode start = new LabelNode();
        return line == 0 ? this : add(start).add(new LineNumberNode(line, start));
    }

    public Code jump(int opcode, LabelNode target) {
        return add(new JumpInsnNode(opcode, target));
    }

    /** A jump target at which the locals are the method's parameters and the stack is empty. */
    public Code target(LabelNode label) {
        return add(label).add(new FrameNode(F_SAME, 0, null, 0, null));
    }

    public Code constant(int value) {
        if (value >= 0 && value <= 5) {
            return op(ICONST_0 + value);
        }
        return add(value == (byte) value ? new IntInsnNode(BIPUSH, value) : new LdcInsnNode(value));
    }

    public Code constant(long value) {
        return value == 0 || value == 1 ? op(LCONST_0 + (int) value) : add(new LdcInsnNode(value));
    }

    public Code constant(boolean value) {
        return constant(value ? 1 : 0);
    }

    /** Adds a call that returns a slice, and casts that to the kind that the original code had there. */
    public Code callGiving(MethodInsnNode call, Object type) {
        add(call);
        boolean known = !RuntimeTypes.isSlice(type)
                || type.equals(RuntimeTypes.GO_SLICE)
                || type.equals(Type.getReturnType(call.desc).getInternalName());
        return known ? this : add(new TypeInsnNode(CHECKCAST, (String) type));
    }

    /** An upper bound on the instructions' size in bytes. It ignores wide jumps, which only far larger methods need. */
    public static int sizeOf(InsnList instructions) {
        int bytes = 0;
        for (AbstractInsnNode node = instructions.getFirst(); node != null; node = node.getNext()) {
            bytes += sizeOf(node);
        }
        return bytes;
    }

    static int sizeOf(AbstractInsnNode node) {
        return switch (node.getType()) {
            case AbstractInsnNode.LABEL, AbstractInsnNode.FRAME, AbstractInsnNode.LINE -> 0;
            case AbstractInsnNode.INSN -> 1;
            case AbstractInsnNode.INT_INSN -> node.getOpcode() == SIPUSH ? 3 : 2;
            case AbstractInsnNode.VAR_INSN -> {
                int slot = ((VarInsnNode) node).var;
                yield slot < 4 ? 1 : slot < 256 ? 2 : 4;
            }
            case AbstractInsnNode.IINC_INSN -> {
                IincInsnNode increment = (IincInsnNode) node;
                yield increment.var < 256 && increment.incr == (byte) increment.incr ? 3 : 6;
            }
            case AbstractInsnNode.METHOD_INSN -> node.getOpcode() == INVOKEINTERFACE ? 5 : 3;
            case AbstractInsnNode.INVOKE_DYNAMIC_INSN -> 5;
            case AbstractInsnNode.MULTIANEWARRAY_INSN -> 4;
            case AbstractInsnNode.TABLESWITCH_INSN -> 16 + 4 * ((TableSwitchInsnNode) node).labels.size();
            case AbstractInsnNode.LOOKUPSWITCH_INSN -> 12 + 8 * ((LookupSwitchInsnNode) node).labels.size();
            default -> 3;
        };
    }
}
