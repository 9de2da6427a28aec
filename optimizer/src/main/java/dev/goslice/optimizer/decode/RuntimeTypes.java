package dev.goslice.optimizer.decode;

import dev.goslice.effects.Models;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** What the pass knows of classes by their internal names alone. */
public final class RuntimeTypes {
    public static final String PACKAGE = "dev/goslice/";
    public static final String GO = PACKAGE + "Go";
    public static final String GO_SLICE = PACKAGE + "GoSlice";
    public static final String BYTE_SLICE = PACKAGE + "ByteSlice";
    public static final String GO_STRING = PACKAGE + "GoString";
    public static final String OBJECT = "java/lang/Object";

    public static final String HOOKS = PACKAGE + "Hooks";
    public static final String BINARY = PACKAGE + "encoding/binary/Binary";
    static final String ENDIANNESS = PACKAGE + "encoding/binary/Endianness";
    public static final String STRUCT_SLICE = PACKAGE + "StructSlice";

    private RuntimeTypes() {}

    /** What the table of models says of a call to the JDK. */
    public static Models.Row jdkRow(MethodInsnNode call) {
        return call.owner.startsWith("java/")
                ? Models.of(call.owner, call.name, Type.getArgumentCount(call.desc))
                : Models.UNKNOWN;
    }

    public static boolean isRuntime(String name) {
        return name.startsWith(PACKAGE) && name.indexOf('/', PACKAGE.length()) < 0;
    }

    /** Whether this stands for a map, array or pointer, whose methods are Go's operators. */
    public static boolean isGoValue(String name) {
        return name.equals(PACKAGE + "GoMap")
                || name.endsWith("Array") && isRuntime(name)
                || name.equals(PACKAGE + "Ptr")
                || isSlice(name);
    }

    /** Whether this is the class of one of {@code binary}'s own byte orders, which inherit their methods. */
    public static boolean isByteOrder(String name) {
        return name.endsWith("Endian") && name.startsWith(BINARY);
    }

    public static boolean isSlice(Object type) {
        return type instanceof String name && name.endsWith("Slice") && isRuntime(name);
    }

    public static boolean describesSlice(String descriptor) {
        return descriptor.endsWith("Slice;") && isSlice(descriptor.substring(1, descriptor.length() - 1));
    }

    /** Whether this is a slice of numbers or booleans that holds no boxes. */
    public static boolean isUnboxedSlice(Object type) {
        return isSlice(type) && !type.equals(GO_SLICE) && !type.equals(STRUCT_SLICE);
    }

    /** Whether this is a slice or array of numbers or booleans that holds no boxes. */
    public static boolean holdsUnboxed(Object type) {
        boolean isArray = type instanceof String name && name.endsWith("Array") && isRuntime(name);
        return isUnboxedSlice(type)
                || isArray && !type.equals(PACKAGE + "GoArray") && !type.equals(PACKAGE + "FixedArray");
    }

    /**
     * Whether two types are very unlikely to belong to one variable: two kinds of slice, or a slice and something else.
     */
    static boolean differ(Object first, Object second) {
        if (isSlice(first) && isSlice(second)) {
            return !first.equals(second) && !first.equals(GO_SLICE) && !second.equals(GO_SLICE);
        }
        Object other = isSlice(first) ? second : first;
        return (isSlice(first) || isSlice(second)) && other instanceof String && !other.equals(OBJECT);
    }

    /** Whether this stands for a Go number, which holds no pointer. */
    public static boolean isBox(Object type) {
        return type instanceof String name && Models.isBox(name);
    }
}
