package dev.goslice.port.java;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A Java type as it is written.
 *
 * @param loaded its class, if that is the JDK's or the library's
 */
public record JavaType(String text, @Nullable Class<?> loaded) {
    public static final JavaType VOID = of(void.class);
    public static final JavaType BOOLEAN = of(boolean.class);
    public static final JavaType BYTE = of(byte.class);
    public static final JavaType SHORT = of(short.class);
    public static final JavaType CHAR = of(char.class);
    public static final JavaType INT = of(int.class);
    public static final JavaType LONG = of(long.class);
    public static final JavaType FLOAT = of(float.class);
    public static final JavaType DOUBLE = of(double.class);
    public static final JavaType OBJECT = of(Object.class);
    public static final JavaType STRING = of(String.class);

    /** Each converts to those after it without a cast. */
    private static final List<JavaType> WIDENING = List.of(BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE);

    public static JavaType of(Class<?> loaded, JavaType... arguments) {
        return new JavaType(name(loaded), loaded).of(List.of(arguments));
    }

    private static String name(Class<?> loaded) {
        Class<?> outer = loaded.getEnclosingClass();
        if (loaded.isArray()) {
            return name(loaded.getComponentType()) + "[]";
        }
        return loaded.isPrimitive()
                ? loaded.getName()
                : outer == null ? ClassName.of(loaded).toString() : name(outer) + "." + loaded.getSimpleName();
    }

    public JavaType of(List<JavaType> arguments) {
        return arguments.isEmpty()
                ? this
                : new JavaType(
                        arguments.stream().map(JavaType::text).collect(Collectors.joining(", ", text + "<", ">")),
                        loaded);
    }

    public JavaType nested(String name) {
        return new JavaType(text + "." + name, null);
    }

    public boolean isGeneric() {
        return text.endsWith(">");
    }

    public String raw() {
        return isGeneric() ? text.substring(0, text.indexOf('<')) : text;
    }

    /** The type as it follows {@code new}. */
    public String diamond() {
        return isGeneric() ? raw() + "<>" : text;
    }

    public boolean isPrimitive() {
        return loaded != null && loaded.isPrimitive();
    }

    public boolean isBox() {
        return unboxed() != this;
    }

    public JavaType boxed() {
        return loaded != null && isPrimitive()
                ? of(MethodType.methodType(loaded).wrap().returnType())
                : this;
    }

    public JavaType unboxed() {
        if (loaded == null || loaded.isPrimitive() || !loaded.getPackageName().equals("java.lang")) {
            return this;
        }
        Class<?> primitive = MethodType.methodType(loaded).unwrap().returnType();
        return primitive == loaded ? this : of(primitive);
    }

    /** Whether arithmetic on this type is done in an {@code int}. */
    public boolean isIntOrLess() {
        int rank = WIDENING.indexOf(unboxed());
        return rank >= 0 && rank <= WIDENING.indexOf(INT);
    }

    public boolean widensTo(JavaType wider) {
        int rank = WIDENING.indexOf(unboxed());
        return unboxed().equals(wider) || rank >= 0 && !wider.equals(CHAR) && rank < WIDENING.indexOf(wider);
    }

    @Override
    public String toString() {
        return text;
    }
}
