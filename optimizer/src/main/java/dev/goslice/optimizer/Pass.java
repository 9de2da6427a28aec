package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** One run over the classes of a compilation: reads them all, and hands out those that need work in batches. */
final class Pass implements ClassLookup {
    // Working in batches keeps little code in memory. A callee is analysed again in each, so there are only so many.
    private static final int SMALLEST_BATCH = 32;
    private static final int MOST_BATCHES = 32;

    private final ClassLookup libraries;
    private final Outcome reading = new Outcome();

    /** Every class as it was before the pass, by name. */
    private final Map<String, byte @Nullable []> originals = new HashMap<>();

    private final Set<String> untouched = new HashSet<>();
    private final List<Batch.Job> jobs = new ArrayList<>();

    Pass(List<Path> classFiles, ClassLookup libraries) {
        this.libraries = libraries;
        // In this order the classes of a nest, and of a package, tend to share a batch.
        for (Path path : new TreeSet<>(classFiles)) {
            read(path);
        }
    }

    /** Gives the notes. */
    List<String> rewrite(boolean reuseHeaders) throws ExecutionException, InterruptedException {
        HookCalls hooks = fittingHooks();
        List<String> notes = new ArrayList<>(reading.notes);
        if (hooks == null) {
            return notes;
        }
        int size = Math.max(SMALLEST_BATCH, jobs.size() / MOST_BATCHES + 1);
        // Two threads in the same code would fight over the JIT's counters, so one plans while the other edits.
        ExecutorService editor = Executors.newSingleThreadExecutor();
        Future<List<String>> edited = CompletableFuture.completedFuture(List.of());
        try {
            for (int first = 0; first < jobs.size(); first += size) {
                Batch batch = new Batch(this, untouched, hooks);
                batch.plan(jobs.subList(first, Math.min(first + size, jobs.size())), reuseHeaders);
                notes.addAll(edited.get());
                edited = editor.submit(() -> batch.edit(null).save());
            }
        } finally {
            editor.shutdown();
            notes.addAll(edited.get());
        }
        return notes;
    }

    /** Changes no file, and gives the notes. */
    List<String> explain(Report report) {
        HookCalls hooks = fittingHooks();
        List<String> notes = new ArrayList<>(reading.notes);
        if (hooks != null) {
            Batch batch = new Batch(this, untouched, hooks);
            batch.plan(jobs, true);
            notes.addAll(batch.edit(report).notes);
        }
        return notes;
    }

    @Override
    public byte @Nullable [] find(String internalName) {
        if (!originals.containsKey(internalName)) {
            originals.put(internalName, libraries.find(internalName));
        }
        return originals.get(internalName);
    }

    private void read(Path path) {
        try {
            byte[] bytes = Files.readAllBytes(path);
            ClassFile file = new ClassFile(bytes);
            ConstantPool.Need need = file.constants().need();
            originals.put(file.name(), bytes);
            if (need != ConstantPool.Need.REWRITTEN_ALREADY) {
                untouched.add(file.name());
            }
            if (need == ConstantPool.Need.WORK) {
                jobs.add(new Batch.Job(file.name(), path));
            }
        } catch (IOException | RuntimeException e) {
            reading.leaveAlone(path, e);
        }
    }

    /** Null if there is nothing to do, or no runtime to do it with. */
    private @Nullable HookCalls fittingHooks() {
        if (jobs.isEmpty()) {
            return null;
        }
        ClassNode type = new Classes(this).outline(HookCalls.HOOKS);
        HookCalls hooks = type == null ? null : new HookCalls(type);
        if (hooks != null && hooks.protocol() == HookCalls.PROTOCOL) {
            return hooks;
        }
        String problem = hooks == null
                ? "its class dev.goslice.Hooks was not found"
                : "it is " + (hooks.protocol() < HookCalls.PROTOCOL ? "older" : "newer") + " than the checker";
        reading.notes.add("goslice-runtime does not fit this goslice-checker: " + problem
                + ". No class was rewritten, so capacities may differ from Go's; use the same version of both");
        return null;
    }
}
