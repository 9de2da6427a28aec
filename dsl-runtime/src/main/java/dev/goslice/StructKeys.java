package dev.goslice;

import dev.goslice.StructHandles.Job;

/**
 * How to hash and compare the keys of one struct type. It is a constant of that type's own copy of a map class, so
 * the JIT inlines both, and a key that is built only to be looked up is never allocated.
 *
 * @param hasFloats whether equal keys can be told apart, as 0 and -0 can, or a key can differ from itself
 */
record StructKeys(StructType<?> type, Routine hash, Routine differences, boolean hasFloats) {
    static StructKeys of(StructType<?> type) {
        return new StructKeys(type, type.routine(Job.HASH), type.routine(Job.DIFFERENCES), hasFloats(type));
    }

    private static boolean hasFloats(GoType<?> type) {
        if (type instanceof StructType<?> struct) {
            for (StructField<?> field : struct.fields()) {
                if (hasFloats(field.type())) {
                    return true;
                }
            }
        }
        return type.kind == GoType.Kind.FLOAT
                || type.kind == GoType.Kind.INTERFACE
                || type instanceof ArrayType<?, ?> array && hasFloats(array.element);
    }
}
