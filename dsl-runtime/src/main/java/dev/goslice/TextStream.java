package dev.goslice;

import dev.goslice.io.Io;
import dev.goslice.io.WriterStream;

/** Gives {@link Bytes.Buffer} and {@link Strings.Builder} the methods of an {@code OutputStream}. */
abstract class TextStream extends WriterStream implements Io.StringWriter, Io.ByteWriter {
    /** Appends a copy of part of an array. */
    @Override
    public void write(byte[] b, int off, int len) {
        writeString(GoString.viewOf(b, off, len));
    }

    /** The same as {@link #writeByte}. */
    @Override
    public void write(int b) {
        writeByte(b);
    }
}
