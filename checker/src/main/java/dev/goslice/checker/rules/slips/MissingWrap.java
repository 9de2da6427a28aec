package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;
import java.util.List;

@AutoService(Rule.class)
public final class MissingWrap extends SlipRule {
    /** Subtracting a character, or more, is how Go tests a byte's range with one comparison. */
    private static final int FIRST_CHARACTER = ' ';

    @Override
    public String summary() {
        return "Arithmetic on a byte or uint32 does not wrap around as Go's does, and the result shows it.";
    }

    @Override
    public void inspect(Code code) {
        for (Node difference : code.all(Kind.MINUS)) {
            Range exact = code.numbers.exact(difference);
            Range less = code.numbers.of(difference.child(1));
            if (mask(exact) > 0
                    && exact.reached()
                    && exact.min() < 0
                    && less.isConstant()
                    && (exact.type() != NumberType.BYTE || less.min() >= FIRST_CHARACTER)
                    && isRangeTest(code, difference)) {
                report(code, difference, "goes below 0");
            }
        }
        for (Node operation : code.all(
                Kind.PLUS,
                Kind.MULTIPLY,
                Kind.LEFT_SHIFT,
                Kind.BITWISE_COMPLEMENT,
                Kind.PLUS_ASSIGNMENT,
                Kind.MULTIPLY_ASSIGNMENT,
                Kind.LEFT_SHIFT_ASSIGNMENT)) {
            if (outgrowsItsType(code, operation) && shows(code, operation)) {
                report(code, operation, "outgrows its type");
            }
        }
    }

    private void report(Code code, Node operation, String what) {
        Range range = code.numbers.of(operation);
        String mask =
                range.type() == NumberType.BYTE ? "0xFF" : range.type() == NumberType.UINT16 ? "0xFFFF" : "0xFFFFFFFFL";
        code.report(
                this,
                operation,
                "this " + what + " in Java, where Go's unsigned arithmetic wraps around; mask the result with & "
                        + mask);
    }

    /** The largest value of the Go type, or 0 if Java wraps it by itself. */
    private static double mask(Range range) {
        return switch (range.type()) {
            case BYTE -> 0xFF;
            case UINT16 -> 0xFFFF;
            case UINT32 -> Numbers.MAX_UINT32;
            default -> 0;
        };
    }

    /** {@code c - '0' <= 9}, with nothing to catch what is below {@code '0'}. */
    private static boolean isRangeTest(Code code, Node difference) {
        List<Node> reads = code.targets.localReads(difference);
        boolean tested = false;
        for (Node read : reads == null ? List.of(difference) : reads) {
            if (Operators.orders(read.parent.kind)) {
                Range bound = code.numbers.of(read.sibling());
                if (!bound.isConstant() || bound.min() <= 1) {
                    return false;
                }
                tested = true;
            }
        }
        // A test of the operand itself, or of the same difference, may come later in the condition.
        for (Node test : code.guards.tests(difference.child(0))) {
            tested &= !difference.parent.parent.contains(test);
        }
        for (Node test : code.guards.tests(difference)) {
            tested &= Operators.orders(test.parent.kind)
                    && code.numbers.of(test.sibling()).min() > 1;
        }
        return tested;
    }

    private static boolean outgrowsItsType(Code code, Node operation) {
        if (!Numbers.isInteger(operation.typeKind()) || mask(code.numbers.of(operation)) == 0) {
            return false;
        }
        Range exact =
                operation.kind == Kind.BITWISE_COMPLEMENT ? code.numbers.of(operation) : code.numbers.exact(operation);
        boolean grows = exact.reached()
                || Operators.isCompound(operation.kind)
                        && !code.numbers.of(operation.child(1)).isConstant();
        return grows && (exact.max() < 0 || exact.max() > mask(exact));
    }

    /** Go may have widened the operands first, so only uses that make sense for the narrow type alone count. */
    private static boolean shows(Code code, Node operation) {
        Range range = code.numbers.of(operation);
        boolean byConstant = operation.children.size() == 2
                && code.numbers.of(operation.child(1)).isConstant();
        boolean counts = Operators.plain(operation.kind) == Kind.PLUS && byConstant;
        for (Node end : code.targets.ends(operation)) {
            Node user = end.parent;
            Range result = code.numbers.of(end);
            if (result.type() != range.type()) {
                continue;
            }
            Node field =
                    Operators.isCompound(end.kind) ? end.child(0) : user.kind == Kind.ASSIGNMENT ? user.child(0) : null;
            if (field != null && !counts && isNarrowField(field, range)) {
                return true;
            }
            if (Operators.equates(user.kind)
                    && !counts
                    && code.contents.containerOf(code.sources.resolve(end.sibling())) != null
                    && code.numbers.of(end.sibling()).type() == range.type()) {
                return true;
            }
            if (range.type() == NumberType.UINT32
                    && user.kind == Kind.UNSIGNED_RIGHT_SHIFT
                    && end.isFirstChild()
                    && code.numbers.of(user.child(1)).max() < Integer.SIZE
                    && !code.targets.keepsLowBits(user)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNarrowField(Node field, Range range) {
        String annotation =
                range.type() == NumberType.BYTE ? "Uint8" : range.type() == NumberType.UINT16 ? "Uint16" : "Uint32";
        return field.isField() && Classes.isAnnotated(field.element(), annotation);
    }
}
