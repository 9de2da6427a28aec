package dev.goslice.port.java;

import java.util.List;

/** The name of a top-level class. */
public record ClassName(String javaPackage, String simple) {
    public static ClassName of(Class<?> topLevel) {
        return new ClassName(topLevel.getPackageName(), topLevel.getSimpleName());
    }

    static ClassName parse(String qualified) {
        int dot = qualified.lastIndexOf('.');
        return new ClassName(qualified.substring(0, dot), qualified.substring(dot + 1));
    }

    public String qualified() {
        return javaPackage + "." + simple;
    }

    /** Where its source file goes, below a source root. */
    public String file() {
        return qualified().replace('.', '/') + ".java";
    }

    public JavaType type(JavaType... arguments) {
        return new JavaType(toString(), null).of(List.of(arguments));
    }

    /** A static method, which is written without its class where that is unambiguous. */
    public String method(String name) {
        return Marks.STATIC_METHOD + qualified() + "#" + name + Marks.END;
    }

    /** A static field, which is written without its class where that is unambiguous. */
    public String field(String name) {
        return Marks.STATIC_FIELD + qualified() + "#" + name + Marks.END;
    }

    /** The name between {@link Marks}, which {@link FileWriter} later replaces by a simple or qualified name. */
    @Override
    public String toString() {
        return Marks.CLASS + qualified() + Marks.END;
    }
}
