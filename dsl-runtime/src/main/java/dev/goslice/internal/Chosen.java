package dev.goslice.internal;

/** The Go version and architecture that the system properties choose, read once. */
public final class Chosen {
    public static final Toolchain TOOLCHAIN = fromProperties();

    private Chosen() {}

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
