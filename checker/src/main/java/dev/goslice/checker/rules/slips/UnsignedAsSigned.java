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
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

@AutoService(Rule.class)
public final class UnsignedAsSigned extends SlipRule {
    @Override
    public String summary() {
        return "A uint64 is compared, divided, shifted, converted or printed as if it were signed.";
    }

    @Override
    public void inspect(Code code) {
        if (!code.numbers.hasUnsignedBits()) {
            return;
        }
        for (Node node : code.nodes()) {
            Node user = node.parent;
            boolean used = Operators.orders(user.kind)
                    || Operators.computes(user.kind)
                    || user.isCall()
                    || user.kind == Kind.TYPE_CAST
                    || node.isField();
            if (used && code.numbers.of(node).type() == NumberType.UNSIGNED_BITS) {
                String advice = advice(code, node);
                if (advice != null) {
                    code.report(
                            this,
                            user.kind == Kind.VARIABLE || user.kind == Kind.RETURN ? node : user,
                            node.quoted() + " is unsigned in Go, but here it is negative when its top bit is set; use "
                                    + advice);
                }
            }
        }
    }

    private static @Nullable String advice(Code code, Node value) {
        Node user = value.parent;
        Kind operator = Operators.plain(user.kind);
        TypeKind javaType = Numbers.javaType(value);
        String box = javaType == TypeKind.LONG ? "Long" : javaType == TypeKind.SHORT ? "Short" : "Integer";
        if (Operators.orders(operator)) {
            boolean signTest = code.numbers.of(value.sibling()).is(0) && Operators.asksForSign(value);
            return signTest || isCountedUpTo(code, value) || meetsSigned(code, value) ? null : box + ".compareUnsigned";
        }
        if (Operators.computes(operator) && !Numbers.isInteger(user.typeKind())) {
            return user.typeKind() == TypeKind.DECLARED
                    ? (javaType == TypeKind.SHORT ? "Short.toUnsignedInt" : box + ".toUnsignedString")
                    : javaType == TypeKind.LONG ? "Ints.toDouble" : box + ".toUnsignedLong";
        }
        if (Operators.computes(operator)
                && !Operators.shifts(operator)
                && Numbers.widthOf(user) == TypeKind.LONG
                && javaType != TypeKind.LONG) {
            return code.targets.keepsLowBits(value) ? null : box + ".toUnsignedLong";
        }
        if (operator == Kind.DIVIDE || operator == Kind.REMAINDER) {
            String method = operator == Kind.DIVIDE ? ".divideUnsigned" : ".remainderUnsigned";
            return meetsSigned(code, value) || javaType == TypeKind.SHORT ? null : box + method;
        }
        if (operator == Kind.RIGHT_SHIFT) {
            return value.isFirstChild() && javaType != TypeKind.SHORT && !losesSignBits(code, user) ? ">>>" : null;
        }
        if (user.calls("java.lang.Math", "min") || user.calls("java.lang.Math", "max")) {
            return javaType == TypeKind.LONG ? "Ints." + user.name() + "Unsigned" : box + ".compareUnsigned";
        }
        if (user.isCall()
                && user.owner().equals("java.lang." + box)
                && user.isNamed("compare", "compareTo", "toString")) {
            return user.isNamed("toString") ? box + ".toUnsignedString" : box + ".compareUnsigned";
        }
        TypeKind target = code.targets.typeKind(value);
        boolean toFloat = target == TypeKind.DOUBLE || target == TypeKind.FLOAT;
        if (javaType == TypeKind.LONG) {
            return code.targets.isPrinted(value) ? "Fmt.unsigned" : toFloat ? "Ints.toDouble" : null;
        }
        boolean widened = target == TypeKind.LONG
                && !code.targets.isTruncated(value)
                && !(user.kind == Kind.TYPE_CAST && code.targets.keepsLowBits(user));
        return widened || toFloat || code.targets.isPrinted(value) ? box + ".toUnsignedLong" : null;
    }

    /** No loop counts to 2 to the 63rd, so the bound of one that ends is small. */
    private static boolean isCountedUpTo(Code code, Node bound) {
        Range counter = code.numbers.of(bound.sibling());
        return bound.parent.parent.kind == Kind.FOR_LOOP
                && !Operators.asksIfBelow(bound)
                && !counter.isConstant()
                && counter.min() >= 0;
    }

    /** Go has no operator for a signed and an unsigned operand, so it converted one, and there is no telling which. */
    private static boolean meetsSigned(Code code, Node value) {
        Range other = code.numbers.of(value.sibling());
        return other.type() == NumberType.INT64
                || other.type() == NumberType.CONSTANT && other.reached() && other.min() < 0
                || Operators.orders(value.parent.kind) && other.type() == NumberType.LENGTH;
    }

    /** Whether the bits that a right shift fills in are cut off again. */
    private static boolean losesSignBits(Code code, Node shift) {
        Range count = code.numbers.of(shift.child(1));
        double kept;
        if (shift.parent.kind == Kind.AND) {
            Range mask = code.numbers.of(shift.sibling());
            kept = mask.isConstant() && mask.min() > 0 ? Math.getExponent(mask.max()) + 1 : 0;
        } else if (shift.parent.kind == Kind.TYPE_CAST
                && Range.width(shift.parent.typeKind()) < Range.width(shift.typeKind())) {
            kept = Range.width(shift.parent.typeKind());
        } else if (code.targets.isTruncated(shift)) {
            kept = Byte.SIZE;
        } else {
            return false;
        }
        return !count.isConstant() || count.max() + kept <= Range.width(shift.typeKind());
    }
}
