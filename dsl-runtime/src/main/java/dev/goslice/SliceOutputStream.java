package dev.goslice;

import java.io.OutputStream;
import java.util.Objects;

/** An output stream that appends to a slice, growing it as {@code append} does. */
public final class SliceOutputStream extends OutputStream {
    private final ByteSlice written;

    /** Appends to a nil slice. */
    public SliceOutputStream() {
        this(Go.nil(Go.BYTE));
    }

    /** Appends to {@code start}, writing into its spare capacity first. */
    public SliceOutputStream(GoSlice<Byte> start) {
        written = ByteSlice.of(start).header();
    }

    @Override
    public void write(int value) {
        written.push(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int at = written.extend(length);
        System.arraycopy(bytes, offset, written.array, at, length);
    }

    /** Everything so far. It shares the array, spare capacity included, that later writes go to. */
    @CheckReturnValue
    public ByteSlice bytes() {
        return written.header();
    }
}
