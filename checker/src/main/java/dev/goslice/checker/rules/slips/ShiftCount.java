package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Guards;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;

@AutoService(Rule.class)
public final class ShiftCount extends SlipRule {
    @Override
    public String summary() {
        return "A shift's count reaches the width of its operand, which Java takes as a shorter shift.";
    }

    @Override
    public void inspect(Code code) {
        for (Node shift : code.all(
                Kind.LEFT_SHIFT,
                Kind.RIGHT_SHIFT,
                Kind.UNSIGNED_RIGHT_SHIFT,
                Kind.LEFT_SHIFT_ASSIGNMENT,
                Kind.RIGHT_SHIFT_ASSIGNMENT,
                Kind.UNSIGNED_RIGHT_SHIFT_ASSIGNMENT)) {
            Range count = code.numbers.of(shift.child(1));
            int width = Range.width(Numbers.widthOf(shift));
            // Other counts that could be large, such as a byte from a table, nearly always are small.
            boolean written =
                    count.type().isConstant() || count.type() == NumberType.INT64 && count.max() <= 2 * Long.SIZE;
            if (written
                    && count.reached()
                    && count.max() >= width
                    && code.numbers.exact(shift).type().isGo()
                    && !isHalfOfRotation(shift)) {
                String advice = count.max() < Long.SIZE
                        ? "cast the left operand to long"
                        : "use Ints.shl, shr or ushr, which shift everything out as Go does";
                code.report(
                        this,
                        shift,
                        "the count reaches " + (long) count.max() + ", and Java takes it modulo " + width + "; "
                                + advice);
            }
        }
    }

    /** In {@code x << k | x >>> 64 - k} a count of 64 does no harm. */
    private static boolean isHalfOfRotation(Node shift) {
        return shift.parent.kind == Kind.OR
                && Operators.shifts(shift.sibling().kind)
                && shift.child(1).kind == Kind.MINUS
                && Guards.key(shift.child(0)).equals(Guards.key(shift.sibling().child(0)));
    }
}
