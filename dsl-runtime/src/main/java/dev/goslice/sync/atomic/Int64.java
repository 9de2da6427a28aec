package dev.goslice.sync.atomic;

import dev.goslice.GoName;

/** Go's {@code atomic.Int64}. */
@GoName("atomic.Int64")
public final class Int64 extends Word {
    /** Zero. */
    public Int64() {}
}
