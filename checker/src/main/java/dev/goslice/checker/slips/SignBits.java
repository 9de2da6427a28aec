package dev.goslice.checker.slips;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.Tree.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeKind;

/** Decides whether the sign of a byte, which Java has and Go has not, changes what the code does. */
public final class SignBits {
    private static final int LOW_BYTE = 0xFF;

    /** How many expressions a byte is followed through. */
    private static final int FARTHEST = 64;

    private final Code code;
    private final Set<Node> followed = new HashSet<>();

    private SignBits(Code code) {
        this.code = code;
    }

    /** Whether a read of a byte, or the variable of a loop over bytes, may be negative where that makes a difference. */
    public static boolean matter(Code code, Node value) {
        SignBits bits = new SignBits(code);
        return bits.isSigned(value)
                && (value.isLoopVariable()
                        ? bits.matters(code.variables.readsOf(value), false)
                        : bits.matters(value, false));
    }

    private boolean isSigned(Node node) {
        Range range = code.numbers.of(node);
        return range.type() == NumberType.BYTE && range.reached() && range.min() < 0;
    }

    private boolean matters(List<Node> reads, boolean computed) {
        for (Node read : reads) {
            if ((computed || isSigned(read)) && matters(read, computed)) {
                return true;
            }
        }
        return false;
    }

    /** Follows the value onwards, until the sign's bits are cut off or decide something. */
    private boolean matters(Node from, boolean computed) {
        Node value = Targets.outer(from);
        Node user = value.parent;
        if (value.isAssigned() || followed.size() > FARTHEST || !followed.add(value)) {
            return false;
        }
        if (Operators.isCompound(user.kind)) {
            return user.kind != Kind.AND_ASSIGNMENT && isWide(user.typeKind());
        }
        if (Operators.orders(user.kind) || Operators.equates(user.kind)) {
            return decides(value, computed);
        }
        if (Operators.computes(user.kind)) {
            return mattersIn(value);
        }
        if (user.isCall() && user.owner().equals("java.lang.Byte")) {
            return user.isNamed("compare", "compareTo") || user.isNamed("intValue", "longValue") && matters(user, true);
        }
        if (user.kind == Kind.SWITCH || user.kind == Kind.SWITCH_EXPRESSION) {
            return hasHighLabel(user);
        }
        TypeKind target = code.targets.typeKind(value);
        if (!isWide(target)) {
            // A Byte prints as unsigned, but a wider box keeps the sign.
            return user.kind == Kind.ARRAY_ACCESS
                    || target == TypeKind.DECLARED && isWide(value.typeKind()) && !code.targets.isTruncated(value);
        }
        if (user.kind == Kind.TYPE_CAST) {
            return matters(user, computed);
        }
        List<Node> reads = code.targets.localReads(value);
        return reads == null ? !code.targets.isTruncated(value) : matters(reads, computed);
    }

    private boolean decides(Node value, boolean computed) {
        Range other = code.numbers.of(value.sibling());
        if (Operators.equates(value.parent.kind)) {
            return other.reached() && other.max() > Byte.MAX_VALUE;
        }
        if (!other.isConstant()) {
            return !computed;
        }
        // Nobody ports a test of an unsigned byte as one against a negative number, or as b < 0.
        boolean meansSign = other.min() < 0 || other.is(0) && Operators.asksForSign(value);
        return !meansSign && !(other.max() <= Byte.MAX_VALUE && isHalfOfRange(value));
    }

    private boolean mattersIn(Node value) {
        Node operation = value.parent;
        if (operation.typeName().equals("java.lang.String")) {
            return true;
        }
        Range other = code.numbers.of(value.sibling());
        boolean harmless = switch (operation.kind) {
            case AND -> !other.isConstant() || other.min() >= 0 && other.max() <= LOW_BYTE;
            // Digit and letter arithmetic follows a test that the byte is ASCII.
            case PLUS, MINUS -> value.sibling().kind == Kind.CHAR_LITERAL || isSignedTop(value);
            case OR -> isSignedTop(value);
            case LEFT_SHIFT -> value.isFirstChild() && other.is(Range.width(operation.typeKind()) - Byte.SIZE);
            case RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> isMaskedBelow(operation, other);
            default -> false;
        };
        boolean mixesBits = switch (operation.kind) {
            case DIVIDE, REMAINDER, RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> true;
            default -> false;
        };
        return !harmless && (mixesBits || matters(operation, true));
    }

    /** {@code high << 8 | low & 0xFF} is how Java reads a signed number: the bytes below are unsigned on purpose. */
    private boolean isSignedTop(Node value) {
        Range below = code.numbers.of(value.sibling());
        return value.kind == Kind.LEFT_SHIFT
                && below.type().isGo()
                && below.min() >= 0
                && below.max() < Math.pow(2, code.numbers.of(value.child(1)).min());
    }

    /** In {@code c >= '0' && c <= '9'} a byte with its top bit set is outside the range, signed or not. */
    private boolean isHalfOfRange(Node value) {
        Node condition = value.parent;
        while (condition.parent.kind == Kind.CONDITIONAL_AND || condition.parent.kind == Kind.CONDITIONAL_OR) {
            condition = condition.parent;
        }
        for (Node test : code.guards.tests(value)) {
            if (condition.contains(test)
                    && Operators.orders(test.parent.kind)
                    && Operators.asksIfBelow(test) != Operators.asksIfBelow(value)
                    && code.numbers.of(test.sibling()).max() <= Byte.MAX_VALUE) {
                return true;
            }
        }
        return false;
    }

    /** Whether a shift's result is masked down to bits that came from the byte itself. */
    private boolean isMaskedBelow(Node shift, Range count) {
        if (shift.parent.kind != Kind.AND) {
            return false;
        }
        Range mask = code.numbers.of(shift.sibling());
        return !mask.isConstant() || !count.isConstant() || mask.max() * Math.pow(2, count.max()) <= LOW_BYTE;
    }

    private boolean hasHighLabel(Node choice) {
        for (Node branch : choice.children) {
            if (branch.tree instanceof CaseTree labelled) {
                for (Node part : code.within(branch)) {
                    if (labelled.getExpressions().contains(part.tree)
                            && code.numbers.of(part).min() > Byte.MAX_VALUE) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean isWide(TypeKind type) {
        return type.isPrimitive() && type != TypeKind.BYTE && type != TypeKind.BOOLEAN;
    }
}
