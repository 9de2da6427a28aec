package dev.goslice.benchmarks;

import dev.goslice.Go;
import java.nio.file.Path;

/** The two jars of a user's build, as the checkout has built them. */
public final class Jars {
    private static final String VERSION = Go.class.getPackage().getImplementationVersion();

    public static final Path RUNTIME = Settings.ROOT.resolve("dsl-runtime/target/goslice-runtime-" + VERSION + ".jar");
    public static final Path CHECKER = Settings.ROOT.resolve("checker/target/goslice-checker-" + VERSION + ".jar");

    private Jars() {}
}
