package dev.goslice.checker.ir;

import dev.goslice.effects.Effect;
import dev.goslice.effects.Operation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code target = op(operands)}, on registers. */
public final class Instruction {
    /** In place of a register: a value about which nothing is known, or a result that is not kept. */
    public static final int NONE = -1;

    /** The elements involved are numbers or strings, which alias nothing. */
    public static final int FLAT = 1;

    /** The elements involved are structs, whatever else is known of their class. */
    public static final int STRUCTS = 1 << 1;

    /** The result is a slice. */
    public static final int SLICE = 1 << 2;

    /** The result replaces an operand in its local variable, as in {@code s = append(s, x)}. */
    public static final int REASSIGNS_LOCAL = 1 << 3;

    /** The result replaces an operand in its field or container. */
    public static final int REASSIGNS_SHARED = 1 << 4;

    /** A load whose only purpose is to compute the same field's next value. */
    public static final int UPDATING = 1 << 5;

    /** A call that is a statement of its own. */
    public static final int STATEMENT = 1 << 6;

    /** A call whose result is dropped on purpose, into {@code _} or {@code unused}. */
    public static final int WAIVED = 1 << 7;

    /** The elements involved are numbers. */
    public static final int NUMERIC = 1 << 8;

    /** The first operand is not a slice, but a map, array or Java collection. */
    public static final int COLLECTION = 1 << 9;

    public static final int GO_MAP = 1 << 10;

    /** The last operand is a slice of the elements to add, and not one of them. */
    public static final int SPREADS = 1 << 11;

    /** The method returns the result at once. */
    public static final int RETURNED = 1 << 12;

    /** The elements involved are slices. */
    public static final int SLICE_ELEMENTS = 1 << 13;

    /** The result is a Go array, or is cut from one. */
    public static final int FIXED = 1 << 14;

    /** It is inside {@code synchronized}. */
    public static final int LOCKED = 1 << 15;

    /** The element that a for-each loop reads. */
    public static final int RANGED = 1 << 16;

    /** The result, or the value that is stored, is a number or string. */
    public static final int FLAT_VALUE = 1 << 17;

    /** The elements involved are Go arrays, which are copied in and out. */
    public static final int ARRAY_ELEMENTS = 1 << 18;

    /** A call that goes to the method it names, whatever the class of its receiver. */
    public static final int EXACT = 1 << 19;

    /** The first operand is an object of the library with a buffer inside, such as a {@code Bytes.Buffer}. */
    public static final int OWNS_BUFFER = 1 << 20;

    /** A move of something that is neither a slice, a number nor a string. */
    public static final int OBJECT = 1 << 21;

    /** The source makes the result nil, or gives it the length 0. */
    public static final int EMPTY = 1 << 22;

    public final Op op;
    public final int target;
    public final int[] operands;

    /**
     * A key or a string constant. For {@link Op#RUNTIME} it is the key of the element class, and for {@link Op#OPAQUE}
     * that of the field to which a pointer is taken.
     */
    public String name = "";

    /** A constant; for reading an element, the depth of the loop that varies the index, or 0. */
    public long number;

    public int flags;
    public @Nullable Effect effect;
    public @Nullable Conduct conduct;
    public @Nullable Site site;

    /** For {@link Op#NEW}: the key of the class. */
    public String type = "";

    /** The variable or field that the result is assigned to. */
    public @Nullable Expr destination;

    public Instruction(Op op, int target, int... operands) {
        this.op = op;
        this.target = target;
        this.operands = operands;
    }

    /** Stands for something that the checker supposes to happen at a place. */
    public static Instruction at(Site site) {
        Instruction instruction = new Instruction(Op.NULL, NONE);
        instruction.site = site;
        return instruction;
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public boolean is(Operation operation) {
        return effect != null && effect.operation() == operation;
    }

    /** Whether this is {@code copyOf}, with the struct's class as its {@code name}. */
    public boolean copiesStruct() {
        return is(Operation.READ) && has(STRUCTS) && has(COLLECTION);
    }

    public boolean isCall() {
        return op == Op.CALL || op == Op.INVOKE;
    }

    /** Whether this is a runtime call whose result is its first operand with another length. */
    public boolean resizes() {
        return effect != null
                && switch (effect.operation()) {
                    case APPEND, APPEND_ALL, APPEND_SOME, INSERT, DELETE, REWRITE, GROW -> true;
                    default -> false;
                };
    }

    /** The site of a call, store, return or assignment of an object, all of which have one. */
    public Site site() {
        return Objects.requireNonNull(site);
    }
}
