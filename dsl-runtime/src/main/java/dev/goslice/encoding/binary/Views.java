package dev.goslice.encoding.binary;

import dev.goslice.ByteSlice;
import dev.goslice.internal.Raw;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Bytes seen as little-endian numbers, which the JIT loads and stores in one step. */
final class Views {
    static final VarHandle CHARS = of(char[].class);
    static final VarHandle INTS = of(int[].class);
    static final VarHandle LONGS = of(long[].class);

    private Views() {}

    /** Where the slice starts in its array. First panics as Go would if the slice is shorter than {@code size}. */
    static int start(ByteSlice b, int size) {
        b.at(size - 1);
        return Raw.ACCESS.offset(b);
    }

    private static VarHandle of(Class<?> arrayType) {
        return MethodHandles.byteArrayViewVarHandle(arrayType, java.nio.ByteOrder.LITTLE_ENDIAN);
    }
}
