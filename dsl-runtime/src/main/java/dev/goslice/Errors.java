package dev.goslice;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Go's {@code errors} package. {@link Fmt#errorf} makes errors that wrap others. */
public final class Errors {
    /** Go's {@code io.EOF}. */
    public static final GoError EOF = newError("EOF");

    /** Says that an operation cannot be done here at all. */
    public static final GoError ERR_UNSUPPORTED = newError("unsupported operation");

    private Errors() {}

    /** An error with Go's method {@code Is(error) bool}, which {@link Errors#is} asks. */
    public interface Is {
        /** Whether this error counts as the target. It should not look at the errors that either wraps. */
        boolean is(@Nullable GoError target);
    }

    /** An error with Go's method {@code As(any) bool}, which {@link Errors#as} asks. */
    public interface As {
        /** Sets the variable that {@code target} points to if this error can stand as its type, and says whether it did. */
        boolean as(@Nullable Object target);
    }

    /** Go's {@code interface{ Unwrap() error }}, for code that asks whether an error wraps another at all. */
    public interface Wrapper {
        /** The error that this one wraps, or null. */
        @Nullable
        GoError unwrap();
    }

    /** An error with Go's method {@code Unwrap() []error}. */
    public interface Joined {
        /** The errors that this one wraps. */
        GoSlice<GoError> unwrapAll();
    }

    /** Go's {@code errors.New}: an error that equals no other, whatever its text. */
    public static GoError newError(CharSequence text) {
        return new MessageError(GoString.of(text));
    }

    /** An error that wraps those that are not null, and has their messages on a line each; null if all are. */
    public static @Nullable GoError join(@Nullable GoError... errs) {
        // Java passes a lone null as the array itself.
        Object[] causes = errs == null
                ? new Object[0]
                : Arrays.stream(errs).filter(Objects::nonNull).toArray();
        return causes.length == 0 ? null : new WrappingErrors.Join(Go.ERROR.literal(causes));
    }

    /** The one error that {@code err} wraps. It is null for an error that is {@link Joined}. */
    public static @Nullable GoError unwrap(@Nullable GoError err) {
        return err == null ? null : adapted(err).unwrap();
    }

    /** Whether {@code err}, or an error that it wraps at any depth, is {@code ==} to {@code target} or says it {@link Is}. */
    public static boolean is(@Nullable GoError err, @Nullable GoError target) {
        if (err == null || target == null) {
            return err == target;
        }
        GoError wanted = adapted(target);
        // Most targets are made by newError, and need no look at their type.
        boolean byValue =
                !(wanted instanceof MessageError) && Dynamic.typeOf(wanted).isComparable();
        return any(
                err,
                each -> (byValue ? Go.equalAny(each, wanted) : each == wanted && wanted instanceof MessageError)
                        || each instanceof Is own && own.is(target));
    }

    /** Go's {@code errors.As}: the first of {@code err} and the errors it wraps that is of {@code type}, or null. */
    public static <E> @Nullable E as(@Nullable GoError err, Class<E> type) {
        Ptr<@Nullable Object> target = Go.ptr(Go.ANY.zero());
        any(err, each -> {
            if (type.isInstance(each)) {
                target.set(each);
                return true;
            }
            // A bare pointer does not say which type is wanted, so the answer is checked.
            return each instanceof As own && own.as(target) && type.isInstance(target.get());
        });
        return type.isInstance(target.get()) ? type.cast(target.get()) : null;
    }

    /** Go's {@code errors.As}: sets {@code target} to the first error of that type, and says whether there was one. */
    public static <T> boolean as(@Nullable GoError err, Ptr<T> target, GoType<T> type) {
        if (err != null && target == null) {
            throw Go.panic(GoString.of("errors: target must be a non-nil pointer"));
        }
        return any(err, each -> {
            if (Go.is(each, type)) {
                target.set(Go.as(each, type));
                return true;
            }
            return each instanceof As own && own.as(Go.box(Go.ptrType(type), target));
        });
    }

    /** The first of {@code err} and the errors it wraps that is of that type, and whether there was one. */
    public static <T> Lookup<T> asType(@Nullable GoError err, GoType<T> type) {
        Ptr<T> target = Go.ptr(type.zero());
        boolean found = as(err, target, type);
        return new Lookup<>(target.get(), found);
    }

    static GoError from(IOException failure) {
        return newError(failure.getMessage() == null ? failure.toString() : failure.getMessage());
    }

    /** Tests an error and then what it wraps, depth first. */
    private static boolean any(@Nullable GoError err, Predicate<GoError> wanted) {
        for (GoError each = err; each != null; each = each.unwrap()) {
            each = adapted(each);
            if (wanted.test(each)) {
                return true;
            }
            if (each instanceof Joined joined) {
                for (GoError cause : joined.unwrapAll()) {
                    if (any(cause, wanted)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static GoError adapted(GoError err) {
        return Adapter.unwrap(err) instanceof GoError inner ? inner : err;
    }
}
