package dev.goslice;

import dev.goslice.internal.GoProcess;
import org.jspecify.annotations.Nullable;

/** Go's built-in {@code print} and {@code println}, which {@link Go#println} is not, and support for translated code. */
public final class Builtin {
    private Builtin() {}

    /** Writes the operands to standard error with nothing between them. It calls no {@code String} method. */
    public static void print(@Nullable Object... operands) {
        write(operands, "", "");
    }

    /** Writes the operands to standard error, with spaces between them and a newline after. */
    public static void println(@Nullable Object... operands) {
        write(operands, " ", "\n");
    }

    /** What to throw in place of Go code that has no translation. No deferred call can recover it. */
    public static Error untranslated(String place) {
        return new LinkageError("not translated from Go: " + place);
    }

    /** Ends the program as Go does for a panic that nothing recovered: with its report, and status 2. */
    public static void crash(Throwable thrown) {
        Crash.exit(thrown);
    }

    private static void write(@Nullable Object @Nullable [] given, String between, String end) {
        // Java passes a lone null as the array itself.
        @Nullable Object[] operands = given == null ? new Object[1] : given;
        GoString line = GoString.EMPTY;
        for (int i = 0; i < operands.length; i++) {
            line = line.concat(i == 0 ? "" : between, text(operands[i]));
        }
        toStandardError(line.concat(end));
    }

    static void toStandardError(GoString text) {
        // Go buffers neither stream, so they interleave in the order written.
        GoProcess.flush();
        System.err.write(text.array, text.offset, text.len);
        System.err.flush();
    }

    static GoString text(@Nullable Object operand) {
        Object held = Adapter.unwrap(operand);
        if (held == null) {
            return GoString.of("(0x0,0x0)");
        }
        GoType<?> type = Dynamic.typeOf(held);
        Object value = Dynamic.valueOf(held, type);
        return switch (type.kind) {
            case BOOL, STRING -> Fmt.sprint(value);
            case SIGNED -> Fmt.sprint(Operands.integer(value, type));
            case UNSIGNED -> Fmt.sprint(Fmt.unsigned(Operands.integer(value, type)));
            case FLOAT -> floating((Number) value);
            case SLICE ->
                Fmt.sprintf("[%d/%d]%#x", ((GoSlice<?>) value).len, ((GoSlice<?>) value).cap, Operands.address(value));
            default -> Fmt.sprintf("%#x", Operands.address(value));
        };
    }

    private static GoString floating(Number value) {
        if (Platform.GO >= 26 || !Double.isFinite(value.doubleValue())) {
            return Strconv.formatFloat(value.doubleValue(), 'g', -1, value instanceof Float ? Float.SIZE : Double.SIZE);
        }
        // Older versions give the exponent three digits.
        return GoString.of(Fmt.sprintf("%+.6e", value).toString().replaceFirst("e(.)(..)$", "e$10$2"));
    }
}
