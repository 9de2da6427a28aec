package dev.goslice;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** What Go calls a class or a field. */
final class GoNames {
    private GoNames() {}

    /** Whether the class says which Go type it stands for, and so follows Go's rules where Java's would differ. */
    static boolean isDeclared(Class<?> javaClass) {
        return javaClass.isAnnotationPresent(GoName.class);
    }

    static String of(Class<?> javaClass) {
        GoName declared = javaClass.getAnnotation(GoName.class);
        return declared != null ? declared.value() : javaClass.getSimpleName();
    }

    static String of(Field field) {
        GoName declared = field.getAnnotation(GoName.class);
        if (declared != null) {
            return declared.value();
        }
        Class<?> owner = field.getDeclaringClass();
        boolean exported =
                isDeclared(owner) && Modifier.isPublic(owner.isRecord() ? owner.getModifiers() : field.getModifiers());
        return exported ? capitalized(field.getName()) : field.getName();
    }

    static String capitalized(String name) {
        int first = name.codePointAt(0);
        return Character.toString(Character.toUpperCase(first)) + name.substring(Character.charCount(first));
    }
}
