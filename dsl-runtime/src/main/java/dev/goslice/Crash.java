package dev.goslice;

import dev.goslice.GoType.Kind;
import dev.goslice.internal.GoProcess;
import dev.goslice.internal.concurrent.FatalError;
import org.jspecify.annotations.Nullable;

/** Ends the program as Go does when nothing has recovered a panic. */
final class Crash {
    private static final int STATUS = 2;

    /** A runaway recursion has as many frames as the JVM will record, all alike. */
    private static final int MOST_FRAMES = 100;

    private Crash() {}

    /** Of goroutines that crash at once, only the first is heard. */
    static synchronized void exit(Throwable thrown) {
        try {
            Builtin.toStandardError(report(thrown));
        } finally {
            GoProcess.exit(STATUS);
        }
    }

    static GoString report(Throwable thrown) {
        Throwable cause = thrown;
        while (cause instanceof ExceptionInInitializerError && cause.getCause() != null) {
            cause = cause.getCause();
        }
        StringBuilder frames = new StringBuilder("\n\ngoroutine 1 [running]:\n");
        StackTraceElement[] stack =
                (cause instanceof GoPanic && cause.getCause() != null ? cause.getCause() : cause).getStackTrace();
        for (int i = 0; i < Math.min(stack.length, MOST_FRAMES); i++) {
            frames.append('\t').append(stack[i]).append('\n');
        }
        return headline(cause).concat(frames);
    }

    private static GoString headline(Throwable thrown) {
        GoPanic panic = GoPanic.behind(thrown);
        if (panic == null) {
            String text = thrown instanceof FatalError ? thrown.getMessage() : thrown.toString();
            String what = thrown instanceof OutOfMemoryError ? "runtime: out of memory" : text;
            return GoString.of("fatal error: " + (thrown instanceof StackOverflowError ? "stack overflow" : what));
        }
        GoString lines = GoString.EMPTY;
        for (GoPanic each = panic; each != null; each = each.earlier) {
            String note = each.recovered ? " [recovered]" : "";
            while (Platform.GO >= 25 && each.earlier != null && each.earlier.value() == each.value()) {
                each = each.earlier;
                note = each.recovered ? " [recovered, repanicked]" : "";
            }
            lines = GoString.of("panic: ").concat(text(each.value()), note, lines.isEmpty() ? "" : "\n\t", lines);
        }
        return lines;
    }

    private static GoString text(@Nullable Object value) {
        Object held = Adapter.unwrap(value);
        if (held == null) {
            return GoString.of("nil");
        }
        if (held instanceof GoError || held instanceof Fmt.Stringer) {
            return indented(held instanceof GoError error ? error.error() : ((Fmt.Stringer) held).string());
        }
        GoType<?> type = Dynamic.typeOf(held);
        if (type.kind.compareTo(Kind.STRING) > 0) {
            return Fmt.sprintf("(%s) %#x", type.toString(), Operands.address(held));
        }
        GoString plain = indented(Builtin.text(held));
        return type.isNamed()
                ? Fmt.sprintf(type.kind == Kind.STRING ? "%s(\"%s\")" : "%s(%s)", type.toString(), plain)
                : plain;
    }

    private static GoString indented(GoString text) {
        return Platform.GO >= 23 ? Strings.replaceAll(text, "\n", "\n\t") : text;
    }
}
