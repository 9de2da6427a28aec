package dev.goslice.optimizer;

import dev.goslice.optimizer.decode.Declarations;
import dev.goslice.optimizer.emit.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The pass over the classes that javac has just written. */
public final class Optimizer {
    /**
     * What the pass does.
     *
     * @param inline whether slices are placed as by plain {@code go build}, rather than with {@code -gcflags=-l}
     * @param reuseHeaders whether it also makes the changes that only save time
     * @param declarations what the source shows of variables, for classes compiled without {@code -g}
     */
    public record Settings(boolean inline, boolean reuseHeaders, Declarations declarations) {
        public static final Settings DEFAULTS = new Settings(true, true);

        public Settings(boolean inline, boolean reuseHeaders) {
            this(inline, reuseHeaders, new Declarations());
        }
    }

    private Optimizer() {}

    /** {@link #rewrite(List, ClassLookup, Settings)} with the defaults. */
    public static List<String> rewrite(List<Path> classFiles, ClassLookup libraries) {
        return rewrite(classFiles, libraries, Settings.DEFAULTS);
    }

    /**
     * Rewrites the class files in place, each one atomically.
     *
     * @return a note for each class that had to be left alone, or one about a runtime that does not fit
     */
    public static List<String> rewrite(List<Path> classFiles, ClassLookup libraries, Settings settings) {
        try {
            return new Pass(libraries, settings, Report.NONE).run(classFiles);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            return List.of("not every class was rewritten, so capacities may differ from Go's: " + e);
        }
    }

    /** {@link #explain(List, ClassLookup, Settings)} with the defaults. */
    public static List<Decision> explain(List<Path> classFiles, ClassLookup libraries) {
        return explain(classFiles, libraries, Settings.DEFAULTS);
    }

    /**
     * What {@link #rewrite} would decide, by source file and line. Changes nothing. Its notes come first, with no file
     * and line 0. Classes that have been rewritten already have nothing left to decide.
     */
    public static List<Decision> explain(List<Path> classFiles, ClassLookup libraries, Settings settings) {
        List<Report.Entry> entries = new ArrayList<>();
        for (String note : new Pass(libraries, settings, new Report(entries)).run(classFiles)) {
            entries.add(new Report.Entry("", 0, note));
        }
        // javac copies a finally block, and a field's initializer, to each place that runs it.
        return entries.stream()
                .map(entry -> new Decision(entry.sourceFile(), entry.line(), entry.text()))
                .distinct()
                .sorted(Comparator.comparing(Decision::sourceFile).thenComparingInt(Decision::line))
                .toList();
    }
}
