package dev.goslice.testing;

import dev.goslice.GoName;
import java.util.concurrent.atomic.AtomicLong;

/** Go's {@code testing.PB}: one thread's share of {@link B#runParallel}. */
@GoName("testing.PB")
public final class PB {
    /** Operations are claimed in batches, so that the shared counter is not what gets measured. */
    private static final int BATCH = 100;

    private final transient AtomicLong shared;
    private long claimed;

    /** A share of nothing. */
    public PB() {
        this(new AtomicLong());
    }

    PB(AtomicLong shared) {
        this.shared = shared;
    }

    /** Whether to do one more operation. */
    public boolean next() {
        if (claimed <= 0) {
            claimed = Math.min(BATCH, shared.getAndAdd(-BATCH));
        }
        return claimed-- > 0;
    }
}
