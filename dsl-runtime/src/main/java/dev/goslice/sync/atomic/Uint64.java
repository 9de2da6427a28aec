package dev.goslice.sync.atomic;

import dev.goslice.GoName;

/** Go's {@code atomic.Uint64}. */
@GoName("atomic.Uint64")
public final class Uint64 extends Word {
    /** Zero. */
    public Uint64() {}
}
