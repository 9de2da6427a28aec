package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Classes;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Guards;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;
import java.util.List;
import javax.lang.model.element.Element;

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
            if (isRangeTest(code, difference) && goesNegative(code, difference)) {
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
            if (Numbers.isInteger(operation.typeKind()) && shows(code, operation) && outgrowsItsType(code, operation)) {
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

    private static boolean goesNegative(Code code, Node difference) {
        Range exact = code.numbers.exact(difference);
        Range less = code.numbers.of(difference.child(1));
        return mask(exact) > 0
                && exact.reached()
                && exact.min() < 0
                && less.isConstant()
                && (exact.type() != NumberType.BYTE || less.min() >= FIRST_CHARACTER);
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
        if (!tested) {
            return false;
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
        Range exact =
                operation.kind == Kind.BITWISE_COMPLEMENT ? code.numbers.of(operation) : code.numbers.exact(operation);
        boolean grows = exact.reached()
                || Operators.isCompound(operation.kind)
                        && !code.numbers.of(operation.child(1)).isConstant();
        return grows && mask(exact) > 0 && (exact.max() < 0 || exact.max() > mask(exact));
    }

    /** Go may have widened the operands first, so only uses that make sense for the narrow type alone count. */
    private static boolean shows(Code code, Node operation) {
        for (Node end : code.targets.ends(operation)) {
            boolean narrow = isStoredNarrow(code, end) || isComparedWithElement(code, end);
            if ((narrow && !counts(code, operation)
                            || isShiftedDown(code, end)
                            || onlyWorksWrapped(code, operation, end))
                    && code.numbers.of(end).type() == code.numbers.of(operation).type()) {
                return true;
            }
        }
        return false;
    }

    /** A complement, a test for a carry, a rotation, and a shift up and down again mean nothing in a wider type. */
    private static boolean onlyWorksWrapped(Code code, Node operation, Node end) {
        Node user = operation.parent;
        return switch (operation.kind) {
            case BITWISE_COMPLEMENT -> end == operation && !code.targets.keepsLowBits(end);
            case PLUS ->
                Operators.orders(end.parent.kind)
                        && isOperand(end.sibling(), operation)
                        && code.sources.resolve(end) == operation;
            case LEFT_SHIFT -> {
                boolean shiftsDown = user.kind == Kind.RIGHT_SHIFT || user.kind == Kind.UNSIGNED_RIGHT_SHIFT;
                yield shiftsDown
                        ? operation.isFirstChild() && isOperand(user.child(1), operation)
                        : isRotation(code, operation) && !code.targets.keepsLowBits(end);
            }
            default -> false;
        };
    }

    private static boolean isRotation(Code code, Node up) {
        Node down = up.parent.kind == Kind.OR ? up.sibling() : up;
        if (down.kind != Kind.RIGHT_SHIFT && down.kind != Kind.UNSIGNED_RIGHT_SHIFT || !isOperand(down.child(0), up)) {
            return false;
        }
        double width = code.numbers.of(up.child(1)).max()
                + code.numbers.of(down.child(1)).min();
        return Math.pow(2, width) - 1 == mask(code.numbers.of(up));
    }

    private static boolean isOperand(Node value, Node operation) {
        String key = Guards.key(value);
        return key.equals(Guards.key(operation.child(0))) || key.equals(Guards.key(operation.child(1)));
    }

    /** Adding a constant rarely takes a number to the end of its type. */
    private static boolean counts(Code code, Node operation) {
        return Operators.plain(operation.kind) == Kind.PLUS
                && code.numbers.of(operation.child(1)).isConstant();
    }

    private static boolean isStoredNarrow(Code code, Node value) {
        Node store = Operators.isCompound(value.kind) ? value : value.parent;
        if (!Operators.assigns(store.kind) || !store.child(0).isField()) {
            return false;
        }
        Element field = store.child(0).element();
        return switch (code.numbers.of(value).type()) {
            case BYTE -> Classes.isAnnotated(field, "Uint8");
            case UINT16 -> Classes.isAnnotated(field, "Uint16");
            default -> Classes.isAnnotated(field, "Uint32");
        };
    }

    private static boolean isComparedWithElement(Code code, Node value) {
        return Operators.equates(value.parent.kind)
                && code.contents.containerOf(code.sources.resolve(value.sibling())) != null
                && code.numbers.of(value.sibling()).type()
                        == code.numbers.of(value).type();
    }

    private static boolean isShiftedDown(Code code, Node value) {
        return value.parent.kind == Kind.UNSIGNED_RIGHT_SHIFT
                && value.isFirstChild()
                && code.numbers.of(value).type() == NumberType.UINT32
                && code.numbers.of(value.sibling()).max() < Integer.SIZE
                && !code.targets.keepsLowBits(value.parent);
    }
}
