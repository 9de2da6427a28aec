package dev.goslice;

import dev.goslice.internal.Chosen;
import dev.goslice.internal.Toolchain;

/** The Go version and architecture being reproduced. Being constants, they cost nothing in compiled code. */
final class Platform {
    static final Toolchain TOOLCHAIN = Chosen.TOOLCHAIN;

    /** The minor version: 21 for Go 1.21. */
    static final int GO = TOOLCHAIN.minor();

    /** The size of a pointer, in bytes. */
    static final int WORD = TOOLCHAIN.wordSize();

    /** The largest value of Go's {@code int}. */
    static final long MAX_INT = WORD == 4 ? Integer.MAX_VALUE : Long.MAX_VALUE;

    private Platform() {}
}
