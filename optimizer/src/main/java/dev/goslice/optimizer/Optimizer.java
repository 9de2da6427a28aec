package dev.goslice.optimizer;

import java.nio.file.Path;
import java.util.Comparator;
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
        return rewrite(classFiles, libraries, true);
    }

    static List<String> rewrite(List<Path> classFiles, ClassLookup libraries, boolean reuseHeaders) {
        Rewriting rewriting = new Rewriting(libraries, reuseHeaders);
        rewriting.add(classFiles);
        return rewriting.finish();
    }

    /**
     * What {@link #rewrite} would decide, by source file and line. Changes nothing. Its notes come first, with no file
     * and line 0. Classes that have been rewritten already have nothing left to decide.
     */
    public static List<Decision> explain(List<Path> classFiles, ClassLookup libraries) {
        Report report = new Report();
        Pass pass = new Pass(new Originals(libraries), true);
        pass.read(classFiles);
        for (String note : pass.explain(report)) {
            report.decisions.add(new Decision("", 0, note));
        }
        // javac copies a finally block, and a field's initializer, to each place that runs it.
        return report.decisions.stream()
                .distinct()
                .sorted(Comparator.comparing(Decision::sourceFile).thenComparingInt(Decision::line))
                .toList();
    }
}
