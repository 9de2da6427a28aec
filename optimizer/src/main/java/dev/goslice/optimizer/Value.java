package dev.goslice.optimizer;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** An instruction with the values it takes from the stack, standing also for the value it leaves there. */
final class Value {
    static final Value[] NONE = {};

    /** The instruction, or the label at which the branches of a conditional expression meet. */
    final AbstractInsnNode instruction;

    final Value[] operands;

    /** The place in {@link Body#values}. */
    int position;

    int line;

    /** 1 outside all loops. */
    int loopDepth = 1;

    /** The result's type as stack map frames write it. */
    Object type = Opcodes.TOP;

    /** What this calls, if it is a method in the table of effects. */
    @Nullable
    RuntimeCall call;

    /** The types of the locals before this store, if the stack is empty after it and they can go in a frame. */
    Object @Nullable [] localTypes;

    private @Nullable Variable variable;
    private @Nullable Value user;
    private int userCount;

    Value(AbstractInsnNode instruction, Value[] operands) {
        this.instruction = instruction;
        this.operands = operands;
        for (Value operand : operands) {
            operand.user = this;
            operand.userCount++;
        }
    }

    int opcode() {
        return instruction.getOpcode();
    }

    /** The local that this loads, stores or increments. */
    int slot() {
        return instruction instanceof IincInsnNode increment ? increment.var : ((VarInsnNode) instruction).var;
    }

    boolean isReference() {
        return !(type instanceof Integer) || type.equals(Opcodes.NULL) || type.equals(Opcodes.UNINITIALIZED_THIS);
    }

    /** Whether this may run code of the user's: any call but to a box or to one of the slices' simplest methods. */
    boolean mayRunUsersCode() {
        if (call != null) {
            return !call.isElementary();
        } else if (instruction instanceof MethodInsnNode method) {
            return !RuntimeTypes.isBox(method.owner);
        }
        return opcode() == Opcodes.INVOKEDYNAMIC || opcode() == Opcodes.NEW;
    }

    /** This value before any casts. */
    Value uncast() {
        Value value = this;
        while (value.opcode() == Opcodes.CHECKCAST) {
            value = value.operands[0];
        }
        return value;
    }

    /** The one instruction that takes this value, looking through casts; null if there are several or none. */
    @Nullable
    Value onlyUser() {
        Value next = userCount == 1 ? user : null;
        return next != null && next.opcode() == Opcodes.CHECKCAST ? next.onlyUser() : next;
    }

    /** The last instruction that takes this value. */
    @Nullable
    Value lastUser() {
        return user;
    }

    /** Whether nothing but casts, and no jump target, lies between an earlier instruction and this one. */
    boolean followsAtOnce(Value earlier) {
        AbstractInsnNode node = earlier.instruction.getNext();
        while (node.getOpcode() == Opcodes.CHECKCAST || node.getOpcode() < 0 && !(node instanceof FrameNode)) {
            node = node.getNext();
        }
        return node == instruction;
    }

    /** The variable that this loads a reference from or stores one to. */
    @Nullable
    Variable variable() {
        return variable == null ? null : variable.representative();
    }

    void access(Variable accessed) {
        variable = accessed;
    }

    /** Whether this and the other value are loads of one variable. */
    boolean loadsSameVariableAs(Value other) {
        Variable loaded = uncast().variable();
        return loaded != null && loaded == other.uncast().variable();
    }
}
