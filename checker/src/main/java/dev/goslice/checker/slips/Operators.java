package dev.goslice.checker.slips;

import com.sun.source.tree.Tree.Kind;
import java.util.EnumMap;
import java.util.Map;

/** Groups of Java's operators. */
public final class Operators {
    private static final Map<Kind, Kind> COMPOUND = new EnumMap<>(Kind.class);

    static {
        for (Kind kind : Kind.values()) {
            if (kind.name().endsWith("_ASSIGNMENT")) {
                COMPOUND.put(kind, Kind.valueOf(kind.name().replace("_ASSIGNMENT", "")));
            }
        }
    }

    private Operators() {}

    /** The operator of a compound assignment, as {@code +} for {@code +=}; any other kind is itself. */
    public static Kind plain(Kind kind) {
        return COMPOUND.getOrDefault(kind, kind);
    }

    public static boolean isCompound(Kind kind) {
        return COMPOUND.containsKey(kind);
    }

    public static boolean assigns(Kind kind) {
        return kind == Kind.ASSIGNMENT || isCompound(kind) || steps(kind);
    }

    public static boolean steps(Kind kind) {
        return kind == Kind.POSTFIX_INCREMENT
                || kind == Kind.PREFIX_INCREMENT
                || kind == Kind.POSTFIX_DECREMENT
                || kind == Kind.PREFIX_DECREMENT;
    }

    public static boolean orders(Kind kind) {
        return isLess(kind) || kind == Kind.GREATER_THAN || kind == Kind.GREATER_THAN_EQUAL;
    }

    public static boolean equates(Kind kind) {
        return kind == Kind.EQUAL_TO || kind == Kind.NOT_EQUAL_TO;
    }

    public static boolean shifts(Kind kind) {
        return kind == Kind.LEFT_SHIFT || kind == Kind.RIGHT_SHIFT || kind == Kind.UNSIGNED_RIGHT_SHIFT;
    }

    /** Go's precedence: 2 for the operators that bind as {@code *} does, 1 for those like {@code +}, and else 0. */
    public static int goPrecedence(Kind kind) {
        return switch (kind) {
            case MULTIPLY, DIVIDE, REMAINDER, LEFT_SHIFT, RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT, AND -> 2;
            case PLUS, MINUS, OR, XOR -> 1;
            default -> 0;
        };
    }

    /** Whether it is a binary operator on numbers, or its compound assignment. */
    public static boolean computes(Kind kind) {
        return goPrecedence(plain(kind)) > 0;
    }

    /** Whether the ordering that an operand is part of holds when that operand is the smaller. */
    public static boolean asksIfBelow(Node operand) {
        return isLess(operand.parent.kind) == operand.isFirstChild();
    }

    /** Whether an operand that is compared with 0 is asked for its sign: {@code x < 0} or {@code x >= 0}. */
    public static boolean asksForSign(Node operand) {
        Kind kind = operand.parent.kind;
        return operand.isFirstChild()
                ? kind == Kind.LESS_THAN || kind == Kind.GREATER_THAN_EQUAL
                : kind == Kind.GREATER_THAN || kind == Kind.LESS_THAN_EQUAL;
    }

    private static boolean isLess(Kind kind) {
        return kind == Kind.LESS_THAN || kind == Kind.LESS_THAN_EQUAL;
    }
}
