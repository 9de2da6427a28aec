package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.GoName;
import dev.goslice.LongResult;
import dev.goslice.Transfer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code io.SectionReader}: a part of something that can be read anywhere. */
@GoName("io.SectionReader")
public final class SectionReader implements Io.ReadSeeker, Io.ReaderAt {
    private Io.@Nullable ReaderAt source;
    private long start;
    private long position;
    private long end;
    private long length;

    /** The zero value, which is empty. */
    public SectionReader() {}

    SectionReader(Io.ReaderAt source, long start, long length) {
        this.source = source;
        this.start = start;
        this.length = length;
        position = start;
        end = start > Long.MAX_VALUE - length ? Long.MAX_VALUE : start + length;
    }

    /** The results of {@link #outer}. */
    public record Outer(Io.@Nullable ReaderAt r, long off, long n) {}

    @Override
    public Transfer read(ByteSlice p) {
        if (position >= end) {
            return new Transfer(0, Io.EOF);
        }
        Transfer read = readWithin(p, position);
        position += read.n();
        return read;
    }

    @Override
    public Transfer readAt(ByteSlice p, long off) {
        if (off < 0 || off >= size()) {
            return new Transfer(0, Io.EOF);
        }
        Transfer read = readWithin(p, start + off);
        return read.err() == null && p.len() > size() - off ? new Transfer(read.n(), Io.EOF) : read;
    }

    @Override
    public LongResult seek(long offset, long whence) {
        long target = Seeking.origin(whence, start, position, end) + offset;
        if (!Seeking.isWhence(whence) || target < start) {
            return new LongResult(0, Seeking.isWhence(whence) ? Seeking.ERR_OFFSET : Seeking.ERR_WHENCE);
        }
        position = target;
        return new LongResult(position - start, null);
    }

    /** The number of bytes in the section. */
    public long size() {
        return end - start;
    }

    /** The arguments that it was made with. */
    public Outer outer() {
        return new Outer(source, start, length);
    }

    private Transfer readWithin(ByteSlice p, long at) {
        return Objects.requireNonNull(source).readAt(p.to(Math.min(p.len(), end - at)), at);
    }
}
