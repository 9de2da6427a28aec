package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.GoError;
import dev.goslice.GoName;
import dev.goslice.Pointer;
import dev.goslice.Transfer;
import org.jspecify.annotations.Nullable;

/** Go's {@code io.PipeWriter}: the end of an {@link Io#pipe} to write. Any thread may use it. */
@GoName("io.PipeWriter")
public final class PipeWriter implements Io.WriteCloser {
    @Pointer
    private PipeState pipe;

    /** An end that no other is joined to. */
    public PipeWriter() {
        this(new PipeState());
    }

    PipeWriter(PipeState pipe) {
        this.pipe = pipe;
    }

    @Override
    public Transfer write(ByteSlice p) {
        return pipe.write(p);
    }

    /** Closes the pipe, so that reads give {@link Io#EOF}. */
    @Override
    public @Nullable GoError close() {
        return closeWithError(null);
    }

    /** Closes the pipe, so that reads give {@code err}, if that is not null. It always returns null. */
    public @Nullable GoError closeWithError(@Nullable GoError err) {
        pipe.close(false, err == null ? Io.EOF : err);
        return null;
    }
}
