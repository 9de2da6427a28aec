package dev.goslice.optimizer;

import java.util.Set;

/** What the pass knows of classes by their internal names alone. */
final class RuntimeTypes {
    static final String PACKAGE = "dev/goslice/";
    static final String GO = PACKAGE + "Go";
    static final String GO_SLICE = PACKAGE + "GoSlice";
    static final String BYTE_SLICE = PACKAGE + "ByteSlice";
    static final String GO_STRING = PACKAGE + "GoString";
    static final String OBJECT = "java/lang/Object";

    private static final String STRUCT_SLICE = PACKAGE + "StructSlice";
    private static final Set<String> BOXES = Set.of(
            "java/lang/Boolean",
            "java/lang/Byte",
            "java/lang/Character",
            "java/lang/Short",
            "java/lang/Integer",
            "java/lang/Long",
            "java/lang/Float",
            "java/lang/Double");

    private RuntimeTypes() {}

    static boolean isRuntime(String name) {
        return name.startsWith(PACKAGE) && name.indexOf('/', PACKAGE.length()) < 0;
    }

    static boolean isSlice(Object type) {
        return type instanceof String name && name.endsWith("Slice") && isRuntime(name);
    }

    static boolean describesSlice(String descriptor) {
        return descriptor.endsWith("Slice;") && isSlice(descriptor.substring(1, descriptor.length() - 1));
    }

    /** Whether this is a slice of numbers or booleans that holds no boxes. */
    static boolean isUnboxedSlice(Object type) {
        return isSlice(type) && !type.equals(GO_SLICE) && !type.equals(STRUCT_SLICE);
    }

    /** Whether these are two different kinds of slice, which one variable is very unlikely to hold in turn. */
    static boolean differ(Object first, Object second) {
        return isSlice(first)
                && isSlice(second)
                && !first.equals(second)
                && !first.equals(GO_SLICE)
                && !second.equals(GO_SLICE);
    }

    /** Whether this stands for a Go number, which holds no pointer. */
    static boolean isBox(Object type) {
        return BOXES.contains(type);
    }
}
