package dev.goslice.checker;

import dev.goslice.checker.analysis.Analysis;
import dev.goslice.checker.analysis.Library;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.summary.ClassFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Analyses files on another thread while javac goes on to the next. That thread never waits for javac, and never calls
 * it: the summaries that a file needs are read before it is handed over.
 */
final class EarlyAnalysis {
    private final Analysis analysis;
    private final Library library;
    private final Set<String> awaited;
    private final Set<String> handedOver = new HashSet<>();
    private final Map<SourceFile, Future<?>> runs = new LinkedHashMap<>();

    /** The thread ends when idle, since a compilation that is abandoned tells nobody. */
    private final ExecutorService thread =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());

    /** The caller keeps {@code awaited} up to date: the top-level classes of the files that are still to come. */
    EarlyAnalysis(Analysis analysis, Library library, Set<String> awaited) {
        this.analysis = analysis;
        this.library = library;
        this.awaited = awaited;
    }

    /** The caller must not touch the file, or the analysis, until {@link #finish} has returned. */
    void add(SourceFile file) {
        handedOver.addAll(file.topLevelClasses);
        Map<String, @Nullable ClassFacts> outside = file.usesRuntime ? readCallees(file) : Map.of();
        runs.put(file, thread.submit(() -> analysis.addEarly(file, outside)));
    }

    /** Waits for every file, and gives a note for each that failed. */
    List<String> finish() throws InterruptedException {
        thread.shutdown();
        List<String> notes = new ArrayList<>();
        for (Map.Entry<SourceFile, Future<?>> run : runs.entrySet()) {
            try {
                run.getValue().get();
            } catch (ExecutionException e) {
                notes.add(
                        run.getKey().uri() + " was not checked in full because of a fault in goslice: " + e.getCause());
            }
        }
        return notes;
    }

    private Map<String, @Nullable ClassFacts> readCallees(SourceFile file) {
        Map<String, @Nullable ClassFacts> outside = new HashMap<>();
        for (Body body : file.bodies) {
            for (Instruction link : body.links) {
                String name = Keys.topLevel(link.name);
                if (link.op != Op.RUNTIME
                        && !handedOver.contains(name)
                        && !awaited.contains(name)
                        && Library.mayKnow(name)) {
                    outside.put(name, library.find(name));
                }
            }
        }
        return outside;
    }
}
