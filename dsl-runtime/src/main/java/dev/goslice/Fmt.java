package dev.goslice;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Go's {@code fmt}. */
public final class Fmt {
    private Fmt() {}

    /** {@code fmt.Println}. */
    public static void println(@Nullable Object... operands) {
        System.out.print(sprint(operands) + "\n");
    }

    static GoString sprint(@Nullable Object... operands) {
        StringJoiner line = new StringJoiner(" ");
        for (Object operand : operands) {
            line.add(format(operand));
        }
        return GoString.of(line.toString());
    }

    private static String format(@Nullable Object value) {
        if (value instanceof GoSlice<?> slice) {
            StringJoiner elements = new StringJoiner(" ", "[", "]");
            for (Object element : slice) {
                elements.add(format(element));
            }
            return elements.toString();
        }
        return String.valueOf(value instanceof Byte unsigned ? (Object) (unsigned & 0xFF) : value);
    }
}
