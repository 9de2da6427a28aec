package dev.goslice.io;

import dev.goslice.ByteSlice;
import dev.goslice.GoName;
import dev.goslice.Transfer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Go's {@code io.LimitedReader}: a reader that ends after a number of bytes. */
@GoName("io.LimitedReader")
public final class LimitedReader implements Io.Reader {
    /** The reader that the bytes come from. */
    public Io.@Nullable Reader r;

    /** How many bytes may still be read. */
    public long n;

    /** The zero value, which is at its end. */
    public LimitedReader() {}

    /** A reader of the next {@code n} bytes of {@code r}. */
    public LimitedReader(Io.@Nullable Reader r, long n) {
        this.r = r;
        this.n = n;
    }

    @Override
    public Transfer read(ByteSlice p) {
        if (n <= 0) {
            return new Transfer(0, Io.EOF);
        }
        Transfer read = Objects.requireNonNull(r).read(p.to(Math.min(p.len(), n)));
        n -= read.n();
        return read;
    }
}
