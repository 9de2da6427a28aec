package dev.goslice;

import dev.goslice.internal.PerClass;
import dev.goslice.io.Io;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Calls a value's own printing method, such as {@code String} or {@code Error}. It is also the state that a
 * {@link Fmt.Formatter} writes to.
 */
@GoName("fmt.pp")
final class Methods implements Fmt.State, Io.StringWriter {
    private static final PerClass<Boolean> DECLARES_TO_STRING = new PerClass<>() {
        @Override
        protected Boolean compute(Class<?> javaClass) {
            try {
                Method method = javaClass.getMethod("toString");
                Class<?> owner = method.getDeclaringClass();
                // The toString that the compiler writes for a record is final.
                boolean generated = javaClass.isRecord() && Modifier.isFinal(method.getModifiers());
                boolean callsFmt = owner == Boxed.class || owner == FixedArray.class || owner == Chan.class;
                return owner != Object.class && !callsFmt && !generated;
            } catch (NoSuchMethodException e) {
                throw new AssertionError(e);
            }
        }
    };

    private final Directive directive;

    Methods(Directive directive) {
        this.directive = directive;
    }

    /** Whether a class has any of Go's printing methods. */
    static boolean mayPrint(Class<?> javaClass) {
        return Stream.of(Fmt.Formatter.class, Fmt.GoStringer.class, GoError.class, Fmt.Stringer.class)
                .anyMatch(printing -> printing.isAssignableFrom(javaClass));
    }

    /** The name in Go of the method that prints the receiver under this verb, or null if it has none. */
    @Nullable
    String nameFor(Object receiver, int verb) {
        if (receiver instanceof Fmt.Formatter) {
            return "Format";
        }
        if (directive.goSyntax) {
            return receiver instanceof Fmt.GoStringer ? "GoString" : null;
        }
        if ("vsqxX".indexOf(verb) < 0) {
            return null;
        }
        if (receiver instanceof GoError) {
            return "Error";
        }
        return receiver instanceof Fmt.Stringer || DECLARES_TO_STRING.get(receiver.getClass()) ? "String" : null;
    }

    /** Prints through the method that {@link #nameFor} found. */
    void call(Object receiver, int verb) {
        if (receiver instanceof Fmt.Formatter formatter) {
            formatter.format(this, verb);
        } else if (directive.goSyntax) {
            directive.string(((Fmt.GoStringer) receiver).goString(), 's');
        } else if (receiver instanceof GoError error) {
            directive.string(error.error(), verb);
        } else if (receiver instanceof Fmt.Stringer stringer) {
            directive.string(stringer.string(), verb);
        } else {
            directive.string(GoString.of(receiver.toString()), verb);
        }
    }

    @Override
    public Transfer write(ByteSlice b) {
        return writeString(GoString.viewOf(b));
    }

    @Override
    public Transfer writeString(GoString s) {
        directive.out.put(s);
        return new Transfer(s.len, null);
    }

    @Override
    public Lookup<Long> width() {
        return measure(directive.width);
    }

    @Override
    public Lookup<Long> precision() {
        return measure(directive.precision);
    }

    @Override
    public boolean flag(long c) {
        return c == '-' && directive.left
                || c == '+' && (directive.plus || directive.named)
                || c == '#' && (directive.sharp || directive.goSyntax)
                || c == ' ' && directive.space
                || c == '0' && directive.zero;
    }

    private static Lookup<Long> measure(long value) {
        return new Lookup<>(Math.max(value, 0), value != Directive.ABSENT);
    }
}
