package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;

@AutoService(Rule.class)
public final class GoPrecedence extends SlipRule {
    @Override
    public String summary() {
        return "An expression without parentheses groups one way in Java and another in Go.";
    }

    @Override
    public void inspect(Code code) {
        for (Node outer :
                code.all(Kind.LEFT_SHIFT, Kind.RIGHT_SHIFT, Kind.UNSIGNED_RIGHT_SHIFT, Kind.AND, Kind.OR, Kind.XOR)) {
            for (Node inner : outer.children) {
                if (groupsOtherwiseInGo(outer, inner)
                        && !isWrap(code, outer, inner)
                        && !isAssociative(code, outer, inner)
                        && code.numbers.involvesGo(outer)) {
                    String first = symbol(inner.kind);
                    String second = symbol(outer.kind);
                    code.report(
                            this,
                            outer,
                            "Java applies " + first + " before " + second + " here, where Go applies " + second
                                    + " first; add parentheses to say which is meant");
                }
            }
        }
    }

    /** Java made the inner operator an operand of the outer. Go, which goes from left to right within a level, may not. */
    private static boolean groupsOtherwiseInGo(Node outer, Node inner) {
        int innerLevel = Operators.goPrecedence(inner.kind);
        int outerLevel = Operators.goPrecedence(outer.kind);
        return !inner.parenthesized
                && innerLevel > 0
                && (innerLevel < outerLevel || innerLevel == outerLevel && !inner.isFirstChild());
    }

    /** In {@code a + b & 0xFF} the mask is likely Java's addition, to wrap a sum that Go wraps by itself. */
    private static boolean isWrap(Code code, Node outer, Node inner) {
        Range mask = code.numbers.of(outer.child(1));
        return outer.kind == Kind.AND
                && inner.isFirstChild()
                && (mask.is(0xFF) || mask.is(0xFFFF) || mask.is(Numbers.MAX_UINT32));
    }

    /** Operands without common bits give one result either way, as in {@code a << 8 | b + c}. */
    private static boolean isAssociative(Code code, Node outer, Node inner) {
        Node high = outer.child(0);
        Range low = code.numbers.of(inner);
        return outer.kind == Kind.OR
                && (inner.kind == Kind.PLUS || inner.kind == Kind.XOR)
                && high.kind == Kind.LEFT_SHIFT
                && low.min() >= 0
                && low.max() < Math.pow(2, code.numbers.of(high.child(1)).min());
    }

    private static String symbol(Kind operator) {
        return switch (operator) {
            case PLUS -> "+";
            case MINUS -> "-";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            case REMAINDER -> "%";
            case LEFT_SHIFT -> "<<";
            case RIGHT_SHIFT -> ">>";
            case UNSIGNED_RIGHT_SHIFT -> ">>>";
            case AND -> "&";
            case OR -> "|";
            default -> "^";
        };
    }
}
