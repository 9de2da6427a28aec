package dev.goslice;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Go's {@code errors} package. {@link Fmt#errorf} makes errors that wrap others. */
public final class Errors {
    /** Go's {@code io.EOF}. */
    public static final GoError EOF = newError("EOF");

    private Errors() {}

    /** Go's {@code errors.New}: an error that equals no other, whatever its text. */
    public static GoError newError(CharSequence text) {
        return new MessageError(GoString.of(text), List.of());
    }

    /** The one error that {@code err} wraps, or null. */
    public static @Nullable GoError unwrap(@Nullable GoError err) {
        return err == null ? null : err.unwrap();
    }

    /** Whether {@code err}, or an error that it wraps at any depth, equals {@code target}. */
    public static boolean is(@Nullable GoError err, @Nullable GoError target) {
        return target == null ? err == null : find(err, target::equals) != null;
    }

    /** Go's {@code errors.As}: the first of {@code err} and the errors it wraps that is of {@code type}, or null. */
    public static <E> @Nullable E as(@Nullable GoError err, Class<E> type) {
        return type.cast(find(err, type::isInstance));
    }

    static GoError from(IOException failure) {
        return newError(failure.getMessage() == null ? failure.toString() : failure.getMessage());
    }

    private static @Nullable GoError find(@Nullable GoError err, Predicate<GoError> wanted) {
        for (GoError each = err; each != null; each = each.unwrap()) {
            if (wanted.test(each)) {
                return each;
            }
            if (each instanceof MessageError fork && fork.causes().size() > 1) {
                for (GoError cause : fork.causes()) {
                    GoError found = find(cause, wanted);
                    if (found != null) {
                        return found;
                    }
                }
            }
        }
        return null;
    }
}
