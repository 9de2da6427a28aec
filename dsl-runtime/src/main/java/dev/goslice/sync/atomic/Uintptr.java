package dev.goslice.sync.atomic;

import dev.goslice.GoName;

/** Go's {@code atomic.Uintptr}. */
@GoName("atomic.Uintptr")
public final class Uintptr extends Word {
    /** Zero. */
    public Uintptr() {}
}
