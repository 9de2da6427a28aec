package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.GoName;
import dev.goslice.LongResult;
import dev.goslice.Transfer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code io.OffsetWriter}: something that can be written anywhere, from some position on. */
@GoName("io.OffsetWriter")
public final class OffsetWriter implements Io.WriteSeeker, Io.WriterAt {
    private Io.@Nullable WriterAt sink;
    private long start;
    private long position;

    /** The zero value, which has nowhere to write. */
    public OffsetWriter() {}

    OffsetWriter(Io.WriterAt sink, long start) {
        this.sink = sink;
        this.start = start;
        position = start;
    }

    @Override
    public Transfer write(ByteSlice p) {
        Transfer written = Objects.requireNonNull(sink).writeAt(p, position);
        position += written.n();
        return written;
    }

    @Override
    public Transfer writeAt(ByteSlice p, long off) {
        return off < 0
                ? new Transfer(0, Seeking.ERR_OFFSET)
                : Objects.requireNonNull(sink).writeAt(p, start + off);
    }

    /** As any seek, but there is no end to seek from. */
    @Override
    public LongResult seek(long offset, long whence) {
        if (whence != Io.SEEK_START && whence != Io.SEEK_CURRENT) {
            return new LongResult(0, Seeking.ERR_WHENCE);
        }
        long target = (whence == Io.SEEK_START ? start : position) + offset;
        if (target < start) {
            return new LongResult(0, Seeking.ERR_OFFSET);
        }
        position = target;
        return new LongResult(position - start, null);
    }
}
