package dev.goslice.bufio;

import dev.goslice.ByteSlice;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.GoString;
import dev.goslice.LongResult;
import dev.goslice.Pointer;
import dev.goslice.Result;
import dev.goslice.Transfer;
import dev.goslice.io.Io;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code bufio.ReadWriter}: a {@link Reader} and a {@link Writer}, with each method that only one of them has. */
@GoName("bufio.ReadWriter")
public final class ReadWriter
        implements Io.ReadWriter,
                Io.ByteScanner,
                Io.RuneScanner,
                Io.WriterTo,
                Io.ByteWriter,
                Io.StringWriter,
                Io.ReaderFrom {
    /** The reading half. */
    @Pointer
    public @Nullable Reader reader;

    /** The writing half. */
    @Pointer
    public @Nullable Writer writer;

    /** The zero value, with neither half. */
    public ReadWriter() {}

    /** A reader and a writer combined. */
    public ReadWriter(@Nullable Reader reader, @Nullable Writer writer) {
        this.reader = reader;
        this.writer = writer;
    }

    /** As {@link Reader#peek}. */
    public Result<ByteSlice> peek(long n) {
        return Objects.requireNonNull(reader).peek(n);
    }

    /** As {@link Reader#discard}. */
    public LongResult discard(long n) {
        return Objects.requireNonNull(reader).discard(n);
    }

    @Override
    public Transfer read(ByteSlice p) {
        return Objects.requireNonNull(reader).read(p);
    }

    @Override
    public Io.ByteRead readByte() {
        return Objects.requireNonNull(reader).readByte();
    }

    @Override
    public Io.RuneRead readRune() {
        return Objects.requireNonNull(reader).readRune();
    }

    @Override
    public @Nullable GoError unreadByte() {
        return Objects.requireNonNull(reader).unreadByte();
    }

    @Override
    public @Nullable GoError unreadRune() {
        return Objects.requireNonNull(reader).unreadRune();
    }

    /** As {@link Reader#readSlice}. */
    public Result<ByteSlice> readSlice(int delim) {
        return Objects.requireNonNull(reader).readSlice(delim);
    }

    /** As {@link Reader#readLine}. */
    public Reader.Line readLine() {
        return Objects.requireNonNull(reader).readLine();
    }

    /** As {@link Reader#readBytes}. */
    public Result<ByteSlice> readBytes(int delim) {
        return Objects.requireNonNull(reader).readBytes(delim);
    }

    /** As {@link Reader#readString}. */
    public Result<GoString> readString(int delim) {
        return Objects.requireNonNull(reader).readString(delim);
    }

    @Override
    public LongResult writeTo(Io.Writer w) {
        return Objects.requireNonNull(reader).writeTo(w);
    }

    /** As {@link Writer#available}. */
    public int available() {
        return Objects.requireNonNull(writer).available();
    }

    /** As {@link Writer#availableBuffer}. */
    public ByteSlice availableBuffer() {
        return Objects.requireNonNull(writer).availableBuffer();
    }

    /** As {@link Writer#flush}. */
    public @Nullable GoError flush() {
        return Objects.requireNonNull(writer).flush();
    }

    @Override
    public Transfer write(ByteSlice p) {
        return Objects.requireNonNull(writer).write(p);
    }

    @Override
    public Transfer writeString(GoString s) {
        return Objects.requireNonNull(writer).writeString(s);
    }

    /** As {@link Writer#writeString}. */
    public Transfer writeString(CharSequence s) {
        return Objects.requireNonNull(writer).writeString(s);
    }

    @Override
    public @Nullable GoError writeByte(int c) {
        return Objects.requireNonNull(writer).writeByte(c);
    }

    /** As {@link Writer#writeRune}. */
    public Transfer writeRune(int r) {
        return Objects.requireNonNull(writer).writeRune(r);
    }

    @Override
    public LongResult readFrom(Io.Reader r) {
        return Objects.requireNonNull(writer).readFrom(r);
    }
}
