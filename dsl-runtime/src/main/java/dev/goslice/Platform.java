package dev.goslice;

import dev.goslice.internal.Toolchain;

/** The Go version and architecture being reproduced. Being constants, they cost nothing in compiled code. */
final class Platform {
    static final Toolchain TOOLCHAIN = fromProperties();

    /** The minor version: 21 for Go 1.21. */
    static final int GO = TOOLCHAIN.minor();

    /** The size of a pointer, in bytes. */
    static final int WORD = TOOLCHAIN.wordSize();

    /** The largest value of Go's {@code int}. */
    static final long MAX_INT = WORD == 4 ? Integer.MAX_VALUE : Long.MAX_VALUE;

    private Platform() {}

    private static Toolchain fromProperties() {
        String version = System.getProperty("goslice.go");
        try {
            return new Toolchain(
                    version == null ? Toolchain.NEWEST : Toolchain.parseVersion(version),
                    Toolchain.parseArchitecture(System.getProperty("goslice.arch", "amd64")));
        } catch (IllegalArgumentException e) {
            // Thrown as it is, an exception would be wrapped in an error with no message.
            throw new ExceptionInInitializerError(e.getMessage() + " (set by -Dgoslice.go and -Dgoslice.arch)");
        }
    }
}
