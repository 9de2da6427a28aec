package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.Errors;
import dev.goslice.Go;
import dev.goslice.GoError;
import dev.goslice.LongResult;
import dev.goslice.Result;
import dev.goslice.Slices;
import dev.goslice.Transfer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves whole streams, offering readers buffers of the sizes that Go does, since those decide how input is cut up. */
final class Copying {
    static final int COPY_SIZE = 32 * 1024;
    private static final int FIRST_CHUNK = 512;
    private static final int SECOND_CHUNK = 256;
    private static final GoError ERR_INVALID_WRITE = Errors.newError("invalid write result");

    private Copying() {}

    static LongResult copy(Io.Writer dst, Io.Reader src, ByteSlice given) {
        if (src instanceof Io.WriterTo source) {
            return source.writeTo(dst);
        }
        if (dst instanceof Io.ReaderFrom sink) {
            return sink.readFrom(src);
        }
        long size = src instanceof LimitedReader limited ? Math.max(1, Math.min(limited.n, COPY_SIZE)) : COPY_SIZE;
        return pump(dst, src, given.isNil() ? Go.make(Go.BYTE, size) : given);
    }

    private static LongResult pump(Io.Writer dst, Io.Reader src, ByteSlice buffer) {
        long total = 0;
        Transfer read;
        do {
            read = src.read(buffer);
            if (read.n() > 0) {
                Transfer written = dst.write(buffer.to(read.n()));
                boolean possible = written.n() >= 0 && written.n() <= read.n();
                total += possible ? written.n() : 0;
                if (written.err() != null) {
                    return new LongResult(total, written.err());
                }
                if (written.n() != read.n()) {
                    return new LongResult(total, possible ? Io.ERR_SHORT_WRITE : ERR_INVALID_WRITE);
                }
            }
        } while (read.err() == null);
        return new LongResult(total, unlessEof(read.err()));
    }

    static Result<ByteSlice> readAll(Io.Reader r) {
        List<ByteSlice> chunks = new ArrayList<>();
        GoError err = fill(r, Go.make(Go.BYTE, 0, FIRST_CHUNK), chunks);
        for (long size = SECOND_CHUNK; err == null; size += size / 2) {
            err = fill(r, withRoomFor(size), chunks);
        }
        return new Result<>(chunks.size() == 1 ? chunks.get(0) : joined(chunks), unlessEof(err));
    }

    /** Reads until less than a sixteenth of the chunk is free, or there is an error, and adds it to the list. */
    private static @Nullable GoError fill(Io.Reader r, ByteSlice empty, List<ByteSlice> chunks) {
        ByteSlice chunk = empty;
        Transfer read;
        do {
            read = r.read(chunk.slice(chunk.len(), chunk.cap()));
            chunk = chunk.to((long) chunk.len() + read.n());
        } while (read.err() == null && chunk.cap() - chunk.len() >= chunk.cap() / 16);
        chunks.add(chunk);
        return read.err();
    }

    private static ByteSlice joined(List<ByteSlice> chunks) {
        long size = 0;
        for (ByteSlice chunk : chunks) {
            size += chunk.len();
        }
        ByteSlice all = withRoomFor(size);
        for (ByteSlice chunk : chunks) {
            all = all.appendAll(chunk);
        }
        return all;
    }

    private static ByteSlice withRoomFor(long size) {
        return Slices.grow(Go.nil(Go.BYTE), size);
    }

    static @Nullable GoError unlessEof(@Nullable GoError err) {
        return err == Io.EOF ? null : err;
    }
}
