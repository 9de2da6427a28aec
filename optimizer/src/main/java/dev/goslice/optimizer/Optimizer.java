package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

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
        Pass pass = new Pass(libraries, reuseHeaders, null);
        Map<Path, byte[]> rewritten;
        try {
            rewritten = pass.run(classFiles);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            return List.of("no class was rewritten, so capacities may differ from Go's: " + e);
        }
        for (Map.Entry<Path, byte[]> file : rewritten.entrySet()) {
            try {
                replace(file.getKey(), file.getValue());
            } catch (IOException e) {
                pass.leaveAlone(file.getKey(), e);
            }
        }
        return pass.notes;
    }

    /**
     * What {@link #rewrite} would decide, by source file and line. Changes nothing. Its notes come first, with no file
     * and line 0. Classes that have been rewritten already have nothing left to decide.
     */
    public static List<Decision> explain(List<Path> classFiles, ClassLookup libraries) {
        Report report = new Report();
        Pass pass = new Pass(libraries, true, report);
        pass.run(classFiles);
        for (String note : pass.notes) {
            report.decisions.add(new Decision("", 0, note));
        }
        // javac copies a finally block, and a field's initializer, to each place that runs it.
        return report.decisions.stream()
                .distinct()
                .sorted(Comparator.comparing(Decision::sourceFile).thenComparingInt(Decision::line))
                .toList();
    }

    private static void replace(Path file, byte[] contents) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".tmp");
        try {
            Files.write(draft, contents);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }
}
