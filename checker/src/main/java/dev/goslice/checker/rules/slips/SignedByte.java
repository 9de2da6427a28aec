package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;
import dev.goslice.checker.slips.Slip;
import dev.goslice.checker.slips.Targets;
import java.util.List;
import javax.lang.model.type.TypeKind;

@AutoService(Rule.class)
public final class SignedByte extends SlipRule {
    private static final int LOW_BYTE = 0xFF;

    /** How many operators and variables a byte is followed through. */
    private static final int FARTHEST = 8;

    @Override
    public String summary() {
        return "A byte element is widened or compared as signed, where Go's is unsigned.";
    }

    @Override
    public void inspect(Code code) {
        for (Node read : code.all(Kind.METHOD_INVOCATION, Kind.IDENTIFIER, Kind.MEMBER_SELECT)) {
            if (Numbers.javaType(read) == TypeKind.BYTE && isSigned(code, read) && matters(code, read, false, 0)) {
                boolean neverEqual = Operators.equates(read.parent.kind)
                        && code.numbers.of(read.sibling()).isConstant();
                report(code, read).fix("Read it as unsigned", new Edit.Unsigned(read.span()), neverEqual);
            }
        }
        for (Node loop : code.all(Kind.ENHANCED_FOR_LOOP)) {
            Node variable = loop.child(0);
            if (isWide(variable.typeKind())
                    && isSigned(code, variable)
                    && matters(code, code.variables.readsOf(variable), false, 0)) {
                report(code, variable);
            }
        }
    }

    private Slip report(Code code, Node place) {
        return code.report(
                this,
                place,
                "this byte is negative from 128 up, where Go's runs to 255; read it with at, or use Byte.toUnsignedInt");
    }

    private static boolean isSigned(Code code, Node node) {
        Range range = code.numbers.of(node);
        return range.type() == NumberType.BYTE && range.reached() && range.min() < 0;
    }

    private static boolean matters(Code code, List<Node> reads, boolean computed, int distance) {
        for (Node read : reads) {
            if ((computed || isSigned(code, read)) && matters(code, read, computed, distance)) {
                return true;
            }
        }
        return false;
    }

    /** Follows the value onwards, until the sign's bits are cut off or decide something. */
    private static boolean matters(Code code, Node from, boolean computed, int distance) {
        Node value = Targets.outer(from);
        Node user = value.parent;
        if (value.isAssigned() || distance > FARTHEST) {
            return false;
        }
        if (Operators.isCompound(user.kind)) {
            return user.kind != Kind.AND_ASSIGNMENT && isWide(user.typeKind());
        }
        if (Operators.orders(user.kind) || Operators.equates(user.kind)) {
            return decides(code, value, computed);
        }
        if (Operators.computes(user.kind)) {
            return mattersIn(code, value, distance + 1);
        }
        if (user.isCall() && user.owner().equals("java.lang.Byte")) {
            return user.isNamed("compare", "compareTo")
                    || user.isNamed("intValue", "longValue") && matters(code, user, true, distance + 1);
        }
        if (user.kind == Kind.SWITCH || user.kind == Kind.SWITCH_EXPRESSION) {
            return hasHighLabel(code, user);
        }
        TypeKind target = code.targets.typeKind(value);
        if (!isWide(target)) {
            // A Byte prints as unsigned, but a wider box keeps the sign.
            return user.kind == Kind.ARRAY_ACCESS
                    || target == TypeKind.DECLARED && isWide(value.typeKind()) && !code.targets.isTruncated(value);
        }
        if (user.kind == Kind.TYPE_CAST) {
            return matters(code, user, computed, distance + 1);
        }
        List<Node> reads = code.targets.localReads(value);
        return reads == null ? !code.targets.isTruncated(value) : matters(code, reads, computed, distance + 1);
    }

    private static boolean decides(Code code, Node value, boolean computed) {
        Range other = code.numbers.of(value.sibling());
        if (Operators.equates(value.parent.kind)) {
            return other.reached() && other.max() > Byte.MAX_VALUE;
        }
        if (!other.isConstant()) {
            return !computed;
        }
        // Nobody ports a test of an unsigned byte as one against a negative number, or as b < 0.
        boolean meansSign = other.min() < 0 || other.is(0) && Operators.asksForSign(value);
        return !meansSign && !(other.max() <= Byte.MAX_VALUE && isHalfOfRange(code, value));
    }

    private static boolean mattersIn(Code code, Node value, int distance) {
        Node operation = value.parent;
        if (operation.typeName().equals("java.lang.String")) {
            return true;
        }
        Range other = code.numbers.of(value.sibling());
        boolean harmless = switch (operation.kind) {
            case AND -> !other.isConstant() || other.min() >= 0 && other.max() <= LOW_BYTE;
            // Digit and letter arithmetic follows a test that the byte is ASCII.
            case PLUS, MINUS -> value.sibling().kind == Kind.CHAR_LITERAL || isSignedTop(code, value);
            case OR -> isSignedTop(code, value);
            case LEFT_SHIFT -> value.isFirstChild() && other.is(Range.width(operation.typeKind()) - Byte.SIZE);
            case RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> isMaskedBelow(code, operation, other);
            default -> false;
        };
        boolean mixesBits = switch (operation.kind) {
            case DIVIDE, REMAINDER, RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> true;
            default -> false;
        };
        return !harmless && (mixesBits || matters(code, operation, true, distance));
    }

    /** {@code high << 8 | low & 0xFF} is how Java reads a signed number: the bytes below are unsigned on purpose. */
    private static boolean isSignedTop(Code code, Node value) {
        Range below = code.numbers.of(value.sibling());
        return value.kind == Kind.LEFT_SHIFT
                && below.type().isGo()
                && below.min() >= 0
                && below.max() < Math.pow(2, code.numbers.of(value.child(1)).min());
    }

    /** In {@code c >= '0' && c <= '9'} a byte with its top bit set is outside the range, signed or not. */
    private static boolean isHalfOfRange(Code code, Node value) {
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
    private static boolean isMaskedBelow(Code code, Node shift, Range count) {
        if (shift.parent.kind != Kind.AND) {
            return false;
        }
        Range mask = code.numbers.of(shift.sibling());
        return !mask.isConstant() || !count.isConstant() || mask.max() * Math.pow(2, count.max()) <= LOW_BYTE;
    }

    private static boolean hasHighLabel(Code code, Node choice) {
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
