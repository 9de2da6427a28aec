package dev.goslice.internal;

import java.util.List;

/**
 * The size and alignment of a Go type, in bytes, and the rules by which Go works them out. The checker's jar holds a
 * copy of this class under another name, so that it sizes a struct as the library does without needing the library.
 * It must therefore use nothing but the JDK.
 */
public record Layout(long size, int alignment) {
    /** How many machine words a string takes: its address and its length. */
    public static final int STRING_WORDS = 2;

    /** How many words an interface takes: its type and its value. */
    public static final int INTERFACE_WORDS = 2;

    /** How many words a slice takes: its address, length and capacity. */
    public static final int SLICE_WORDS = 3;

    /** Anything but an array or a struct, on a machine whose words have {@code word} bytes. */
    public static Layout ofScalar(int size, int word) {
        return new Layout(size, Math.min(size, word));
    }

    /** A struct with these fields, in this order. */
    public static Layout ofStruct(List<Layout> fields) {
        long end = 0;
        int widest = 1;
        for (Layout field : fields) {
            end = alignUp(end, field.alignment) + field.size;
            widest = Math.max(widest, field.alignment);
        }
        // Go pads a trailing empty field, so that its address stays inside the struct.
        if (end > 0 && fields.get(fields.size() - 1).size == 0) {
            end++;
        }
        return new Layout(alignUp(end, widest), widest);
    }

    private static long alignUp(long offset, int alignment) {
        return (offset + alignment - 1) & -alignment;
    }
}
