package dev.goslice.optimizer;

import org.jspecify.annotations.Nullable;

/** The classes on a compilation's class path and in its output folder. */
@FunctionalInterface
public interface ClassLookup {
    /** The class file with a name such as {@code a/b/C$D}, or null if there is none. */
    byte @Nullable [] find(String internalName);
}
