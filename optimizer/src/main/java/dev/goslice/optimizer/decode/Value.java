package dev.goslice.optimizer.decode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * An instruction together with its operands. It also represents the result that the instruction leaves on the stack.
 */
public final class Value {
    public static final Value[] NONE = {};

    /** The instruction, or the label at which the branches of a conditional expression meet. */
    public final AbstractInsnNode instruction;

    public final Value[] operands;

    /** The place in {@link Body#values}. */
    public int position;

    public int line;

    /** One more than the number of loops around this value, as Go's compiler counts. */
    public int loopDepth = 1;

    /** The result's type as stack map frames write it. */
    public Object type = Opcodes.TOP;

    /** What this calls, if it is a method in the table of effects. */
    public @Nullable RuntimeCall call;

    /** For a store, the type of what its variable is sure to hold already; {@code TOP} if there is no such value. */
    public Object overwrittenType = Opcodes.TOP;

    private @Nullable Variable variable;
    private List<Value> users = List.of();

    Value(AbstractInsnNode instruction, Value[] operands) {
        this.instruction = instruction;
        this.operands = operands;
        for (Value operand : operands) {
            operand.addUser(this);
        }
    }

    private void addUser(Value user) {
        if (users.isEmpty()) {
            users = List.of(user);
        } else {
            users = users.size() == 1 ? new ArrayList<>(users) : users;
            users.add(user);
        }
    }

    public int opcode() {
        return instruction.getOpcode();
    }

    /** The local that this loads, stores or increments. */
    public int slot() {
        return instruction instanceof IincInsnNode increment ? increment.var : ((VarInsnNode) instruction).var;
    }

    public boolean isReference() {
        return !(type instanceof Integer) || type.equals(Opcodes.NULL) || type.equals(Opcodes.UNINITIALIZED_THIS);
    }

    /** The instructions that take this value. */
    public List<Value> users() {
        return users;
    }

    /**
     * The expression that this value certainly comes from, looking through casts and variables that are assigned once.
     */
    public Value origin() {
        Value value = uncast();
        while (value.opcode() == Opcodes.ALOAD) {
            Value stored = requireNonNull(value.variable()).onlyValue();
            if (stored == null || stored.position > value.position) {
                break;
            }
            value = stored.uncast();
        }
        return value;
    }

    /** This value before any casts. */
    public Value uncast() {
        Value value = this;
        while (value.opcode() == Opcodes.CHECKCAST) {
            value = value.operands[0];
        }
        return value;
    }

    /** The one instruction that takes this value, looking through casts; null if there are several or none. */
    public @Nullable Value onlyUser() {
        Value next = users.size() == 1 ? users.get(0) : null;
        return next != null && next.opcode() == Opcodes.CHECKCAST ? next.onlyUser() : next;
    }

    /** The last instruction that takes this value. */
    public @Nullable Value lastUser() {
        return users.isEmpty() ? null : users.get(users.size() - 1);
    }

    /** Whether nothing but casts, and no jump target, lies between an earlier instruction and this one. */
    public boolean followsAtOnce(Value earlier) {
        AbstractInsnNode node = earlier.instruction.getNext();
        while (node.getOpcode() == Opcodes.CHECKCAST || node.getOpcode() < 0 && !(node instanceof FrameNode)) {
            node = node.getNext();
        }
        return node == instruction;
    }

    /** The variable that this loads a reference from or stores one to. */
    public @Nullable Variable variable() {
        return variable == null ? null : variable.representative();
    }

    void access(Variable accessed) {
        variable = accessed;
    }

    /** Whether this and the other value are loads of one variable. */
    public boolean loadsSameVariableAs(Value other) {
        Variable loaded = uncast().variable();
        return loaded != null && loaded == other.uncast().variable();
    }
}
