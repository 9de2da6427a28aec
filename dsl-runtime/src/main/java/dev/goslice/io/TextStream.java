package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Bytes;
import dev.goslice.Go;
import dev.goslice.GoSlice;
import dev.goslice.GoString;
import dev.goslice.Strings;
import dev.goslice.Transfer;
import dev.goslice.internal.Raw;
import java.util.Objects;

/** The ways to write that {@link Bytes.Buffer} and {@link Strings.Builder} share. None of them can fail. */
public abstract sealed class TextStream extends WriterStream implements Io.StringWriter, Io.ByteWriter
        permits Bytes.Buffer, Strings.Builder {
    /** For the two subclasses. */
    protected TextStream() {}

    /** Appends a copy of either kind of string. */
    public Transfer writeString(CharSequence s) {
        return writeString(GoString.of(s));
    }

    @Override
    public Transfer write(ByteSlice p) {
        // Both subclasses copy the string at once, so it need not stay unchanged.
        return writeString(Raw.ACCESS.alias(p));
    }

    /** Appends a copy of {@code p}. */
    public Transfer write(GoSlice<Byte> p) {
        return write(Raw.ACCESS.bytes(p));
    }

    /** Appends a copy of part of an array. */
    @Override
    public void write(byte[] b, int off, int len) {
        Objects.checkFromIndexSize(off, len, b.length);
        write(Go.wrap(b).slice(off, off + len));
    }

    /** The same as {@link #writeByte}. */
    @Override
    public void write(int b) {
        writeByte(b);
    }
}
