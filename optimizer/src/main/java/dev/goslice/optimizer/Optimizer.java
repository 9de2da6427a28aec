package dev.goslice.optimizer;

import java.nio.file.Path;
import java.util.List;

/** The pass over the classes that javac has just written. */
public final class Optimizer {
    private Optimizer() {}

    /**
     * Rewrites the class files in place, each one atomically.
     *
     * @return a note for each class that had to be left alone, or one about a runtime that does not fit
     */
    public static List<String> rewrite(List<Path> classFiles, ClassLookup libraries) {
        return List.of();
    }

    /** What {@link #rewrite} would decide, by source file and line. Changes nothing. */
    public static List<Decision> explain(List<Path> classFiles, ClassLookup libraries) {
        return List.of();
    }
}
