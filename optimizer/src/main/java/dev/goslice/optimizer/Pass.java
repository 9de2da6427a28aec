package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** One run over the classes of a compilation: reads them, and works through those that need it in batches. */
final class Pass {
    // Working in batches keeps little code in memory. A callee is analysed again in each, so they grow with the build.
    private static final int SMALLEST_BATCH = 12;
    private static final int BATCHES = 32;

    /** A batch that missed a class was planned in vain. The first few do, for want of the runtime's classes. */
    private static final int MOST_MISSES = 4;

    private final Originals originals;
    private final boolean reuseHeaders;
    private final Outcome outcome = new Outcome();
    private final List<Batch.Job> jobs = new ArrayList<>();
    private int jobsDone;
    private int misses;
    private @Nullable HookCalls hooks;

    Pass(Originals originals, boolean reuseHeaders) {
        this.originals = originals;
        this.reuseHeaders = reuseHeaders;
    }

    void read(List<Path> classFiles) {
        // In this order the classes of a nest, and of a package, tend to share a batch.
        for (Path path : new TreeSet<>(classFiles)) {
            read(path);
        }
    }

    /** Rewrites full batches, until one needs a class that is not at hand. It reads no library. */
    void rewriteAhead() {
        ClassLookup atHand = originals::findAtHand;
        while (!hasGivenUp() && !originals.hasMissed() && jobs.size() - jobsDone >= batchSize()) {
            hooks = hooks == null ? readHooks(atHand) : hooks;
            Batch batch = hooks != null && hooks.fit() ? planNext(atHand, hooks) : null;
            if (batch == null || originals.hasMissed()) {
                misses++;
            } else {
                outcome.notes.addAll(batch.edit(null).save());
                jobsDone += batchSize();
            }
        }
    }

    /** Whether all that is left waits for {@link #rewriteRest}. */
    boolean hasGivenUp() {
        return misses >= MOST_MISSES;
    }

    /** Drops the classes that are read and not yet rewritten, and gives their files. */
    List<Path> dropWaiting() {
        List<Path> classFiles = new ArrayList<>();
        while (jobs.size() > jobsDone) {
            classFiles.add(jobs.remove(jobs.size() - 1).path());
        }
        return classFiles;
    }

    /** Plans on this thread, which may read libraries, while the other edits. Gives the notes of the whole run. */
    List<String> rewriteRest(ExecutorService editor) throws ExecutionException, InterruptedException {
        HookCalls fitting = fittingHooks();
        Future<List<String>> edited = null;
        try {
            for (; fitting != null && jobsDone < jobs.size(); jobsDone += batchSize()) {
                Batch batch = planNext(originals, fitting);
                takeNotes(edited);
                edited = editor.submit(() -> batch.edit(null).save());
            }
        } finally {
            takeNotes(edited);
        }
        return outcome.notes;
    }

    /** Changes no file, and gives the notes. */
    List<String> explain(Report report) {
        HookCalls fitting = fittingHooks();
        if (fitting != null) {
            Batch batch = new Batch(originals, fitting);
            batch.plan(jobs, reuseHeaders);
            outcome.notes.addAll(batch.edit(report).notes);
        }
        return outcome.notes;
    }

    private int batchSize() {
        return Math.max(SMALLEST_BATCH, jobs.size() / BATCHES);
    }

    private Batch planNext(ClassLookup lookup, HookCalls fitting) {
        Batch batch = new Batch(lookup, fitting);
        batch.plan(jobs.subList(jobsDone, Math.min(jobsDone + batchSize(), jobs.size())), reuseHeaders);
        return batch;
    }

    private void takeNotes(@Nullable Future<List<String>> edited) throws ExecutionException, InterruptedException {
        if (edited != null) {
            outcome.notes.addAll(edited.get());
        }
    }

    private void read(Path path) {
        try {
            byte[] bytes = Files.readAllBytes(path);
            ClassFile file = new ClassFile(bytes);
            ConstantPool.Need need = file.constants().need();
            originals.put(file.name(), bytes);
            if (need == ConstantPool.Need.WORK) {
                jobs.add(new Batch.Job(file.name(), path));
            }
        } catch (IOException | RuntimeException e) {
            outcome.leaveAlone(path, e);
        }
    }

    /** Null if there is nothing to do, or no runtime to do it with. */
    private @Nullable HookCalls fittingHooks() {
        if (jobs.isEmpty()) {
            return null;
        }
        hooks = hooks == null ? readHooks(originals) : hooks;
        if (hooks != null && hooks.fit()) {
            return hooks;
        }
        String problem = hooks == null
                ? "its class dev.goslice.Hooks was not found"
                : "it is " + (hooks.protocol() < HookCalls.PROTOCOL ? "older" : "newer") + " than the checker";
        outcome.notes.add("goslice-runtime does not fit this goslice-checker: " + problem
                + ". No class was rewritten, so capacities may differ from Go's; use the same version of both");
        return null;
    }

    private static @Nullable HookCalls readHooks(ClassLookup lookup) {
        ClassNode type = new Classes(lookup).outline(HookCalls.HOOKS);
        return type == null ? null : new HookCalls(type);
    }
}
