package dev.goslice.checker.rules.slips;

import com.google.auto.service.AutoService;
import com.sun.source.tree.Tree.Kind;
import dev.goslice.checker.rules.Rule;
import dev.goslice.checker.rules.SlipRule;
import dev.goslice.checker.slips.Code;
import dev.goslice.checker.slips.Node;
import dev.goslice.checker.slips.NumberType;
import dev.goslice.checker.slips.Numbers;
import dev.goslice.checker.slips.Operators;
import dev.goslice.checker.slips.Range;
import java.util.List;
import javax.lang.model.type.TypeKind;

@AutoService(Rule.class)
public final class IntOverflow extends SlipRule {
    /** A larger factor than a number's base makes a hash, which overflows within a few rounds. */
    private static final int LARGEST_BASE = 16;

    /** A bound above this on a shift's count is the bound of its type, and not one that the code set. */
    private static final int LARGEST_SET_COUNT = 4096;

    @Override
    public String summary() {
        return "Arithmetic on lengths or elements overflows Java's int, where Go has 64 bits.";
    }

    @Override
    public void inspect(Code code) {
        for (Node operation : code.all(Kind.MULTIPLY, Kind.MULTIPLY_ASSIGNMENT, Kind.LEFT_SHIFT)) {
            if (operation.typeKind() == TypeKind.INT && overflows(code, operation) && isWidened(code, operation)) {
                code.report(
                        this,
                        operation,
                        "this overflows Java's 32-bit int before it is widened, where Go has room for it; compute it in a long, by casting the left operand");
            }
        }
        for (Node update : code.all(Kind.PLUS_ASSIGNMENT, Kind.MINUS_ASSIGNMENT, Kind.MULTIPLY_ASSIGNMENT)) {
            if (update.typeKind() == TypeKind.INT
                    && Numbers.widthOf(update) == TypeKind.LONG
                    && isFull(code.numbers.of(update.child(1)))) {
                code.report(
                        this,
                        update,
                        "this cuts a 64-bit value to fit " + update.child(0).quoted()
                                + ", an int, without a cast to show it; declare it long");
            }
        }
    }

    private static boolean isFull(Range range) {
        return (range.type() == NumberType.INT64 || range.type() == NumberType.UNSIGNED_BITS)
                && !range.fits(TypeKind.INT);
    }

    private static boolean overflows(Code code, Node operation) {
        Range exact = code.numbers.exact(operation);
        if (exact.reached()) {
            return exact.type().isGo() && exact.type() != NumberType.RUNE && !exact.fits(TypeKind.INT);
        }
        return operation.kind == Kind.LEFT_SHIFT
                ? exact.type().isGo() && shiftsFar(code, operation)
                : isHashStep(code, operation);
    }

    /** A count that is known to reach the width is for {@link ShiftCount}. */
    private static boolean shiftsFar(Code code, Node shift) {
        Range count = code.numbers.of(shift.child(1));
        Range shifted = code.numbers.of(shift.child(0));
        if (count.reached() || !shifted.reached() || shifted.max() * Math.pow(2, count.max()) <= Integer.MAX_VALUE) {
            return false;
        }
        for (Node part : count.max() > LARGEST_SET_COUNT ? code.within(shift.child(1)) : List.<Node>of()) {
            if (!code.guards.tests(part).isEmpty()) {
                return false;
            }
        }
        return shifted.type().isGo() || count.type() == NumberType.INT64;
    }

    /** {@code h = h * 31 + b}, in a loop. */
    private static boolean isHashStep(Code code, Node product) {
        boolean constantFirst = code.numbers.of(product.child(0)).isConstant();
        Range factor = code.numbers.of(product.child(constantFirst ? 0 : 1));
        if (!factor.isConstant() || Math.abs(factor.min()) <= LARGEST_BASE) {
            return false;
        }
        for (Node part : code.within(product.child(constantFirst ? 1 : 0))) {
            for (Node definition : part.isLocal() ? code.variables.reaching(part) : List.<Node>of()) {
                if (definition.contains(product)) {
                    return code.numbers.of(definition).type() == NumberType.BYTE;
                }
            }
        }
        return false;
    }

    private static boolean isWidened(Code code, Node value) {
        for (Node end : code.targets.ends(value)) {
            Node user = end.parent;
            if (code.targets.keepsLowBits(
                    user.kind == Kind.TYPE_CAST && user.typeKind() == TypeKind.LONG ? user : end)) {
                continue;
            }
            boolean widened;
            if (user.isLibraryCall()) {
                // A size or an index that overflows an int is too large for the library anyway.
                boolean stored = user.isNamed("set", "append", "add")
                        && end != user.arguments().get(0)
                        && code.targets.typeKind(end) == TypeKind.LONG;
                widened = stored || code.targets.isPrinted(end);
            } else if (Operators.computes(user.kind) && !Operators.shifts(Operators.plain(user.kind))) {
                widened = user.typeKind() == TypeKind.LONG
                        || user.kind == Kind.DIVIDE && end.isFirstChild() && isWidened(code, user);
            } else {
                widened = code.targets.typeKind(end) == TypeKind.LONG
                        || code.classes.name(code.targets.type(end)).equals("java.lang.Object");
            }
            if (widened) {
                return true;
            }
        }
        return false;
    }
}
