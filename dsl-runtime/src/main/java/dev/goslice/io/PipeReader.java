package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.Pointer;
import dev.goslice.Transfer;
import org.jspecify.annotations.Nullable;

/** Go's {@code io.PipeReader}: the end of an {@link Io#pipe} to read. Any thread may use it. */
@GoName("io.PipeReader")
public final class PipeReader implements Io.ReadCloser {
    @Pointer
    private PipeState pipe;

    /** An end that no other is joined to. */
    public PipeReader() {
        this(new PipeState());
    }

    PipeReader(PipeState pipe) {
        this.pipe = pipe;
    }

    @Override
    public Transfer read(ByteSlice p) {
        return pipe.read(p);
    }

    /** Closes the pipe, so that writes give {@link Io#ERR_CLOSED_PIPE}. */
    @Override
    public @Nullable GoError close() {
        return closeWithError(null);
    }

    /** Closes the pipe, so that writes give {@code err}, if that is not null. It always returns null. */
    public @Nullable GoError closeWithError(@Nullable GoError err) {
        pipe.close(true, err == null ? Io.ERR_CLOSED_PIPE : err);
        return null;
    }
}
