package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/** One run over the classes of a compilation, in memory: read, plan, solve, edit. */
final class Pass {
    // Working in batches keeps little code in memory. A callee is analysed again in each, so there are only so many.
    private static final int SMALLEST_BATCH = 64;
    private static final int MOST_BATCHES = 16;

    /** Why classes were left alone. */
    final List<String> notes = new ArrayList<>();

    private final Classes classes;
    private final boolean reuseHeaders;
    private final @Nullable Report report;

    /** The compilation's classes that have not been through the pass before, by name. */
    private final Map<String, ClassFile> untouched = new HashMap<>();

    private final Map<ClassFile, Path> needingWork = new LinkedHashMap<>();
    private final Map<String, @Nullable Nest> nests = new HashMap<>();

    Pass(ClassLookup libraries, boolean reuseHeaders, @Nullable Report report) {
        classes = new Classes(libraries);
        this.reuseHeaders = reuseHeaders;
        this.report = report;
    }

    /** The new contents of the files that must change. */
    Map<Path, byte[]> run(List<Path> classFiles) {
        // In this order the classes of a nest, and of a package, tend to share a batch.
        for (Path path : new TreeSet<>(classFiles)) {
            read(path);
        }
        Map<Path, byte[]> rewritten = new LinkedHashMap<>();
        HookCalls hooks = needingWork.isEmpty() ? null : fittingHooks();
        if (hooks == null) {
            return rewritten;
        }
        List<ClassFile> files = new ArrayList<>(needingWork.keySet());
        int batchSize = Math.max(SMALLEST_BATCH, files.size() / MOST_BATCHES + 1);
        for (int first = 0; first < files.size(); first += batchSize) {
            runBatch(files.subList(first, Math.min(first + batchSize, files.size())), hooks, rewritten);
            classes.forgetCode();
            nests.clear();
        }
        return rewritten;
    }

    private void runBatch(List<ClassFile> files, HookCalls hooks, Map<Path, byte[]> rewritten) {
        EscapeAnalysis analysis = new EscapeAnalysis(classes, Versions.LAST);
        List<ClassPlan> plans = new ArrayList<>();
        List<Conversion> conversions = new ArrayList<>();
        for (ClassFile file : files) {
            try {
                ClassPlan plan = new ClassPlan(file, analysis, reuseHeaders);
                planFields(plan, hooks);
                plans.add(plan);
                conversions.addAll(plan.conversions);
            } catch (RuntimeException e) {
                leaveAlone(needingWork.get(file), e);
            }
        }
        try {
            solve(analysis, conversions);
        } catch (RuntimeException e) {
            for (ClassPlan plan : plans) {
                leaveAlone(needingWork.get(plan.file), e);
            }
            return;
        }
        for (ClassPlan plan : plans) {
            Path path = needingWork.get(plan.file);
            try {
                byte[] bytes = plan.apply(hooks, report);
                if (bytes != null) {
                    rewritten.put(path, bytes);
                }
            } catch (RuntimeException e) {
                leaveAlone(path, e);
            }
        }
    }

    private void read(Path path) {
        try {
            ClassFile file = new ClassFile(Files.readAllBytes(path));
            ClassFile.Need need = file.need();
            file.forgetCode();
            classes.add(file);
            if (need != ClassFile.Need.REWRITTEN_ALREADY) {
                untouched.put(file.name(), file);
            }
            if (need == ClassFile.Need.WORK) {
                needingWork.put(file, path);
            }
        } catch (IOException | RuntimeException e) {
            leaveAlone(path, e);
        }
    }

    private @Nullable HookCalls fittingHooks() {
        ClassNode type = classes.find(HookCalls.HOOKS);
        HookCalls hooks = type == null ? null : new HookCalls(type);
        if (hooks != null && hooks.protocol() == HookCalls.PROTOCOL) {
            return hooks;
        }
        String problem = hooks == null
                ? "its class dev.goslice.Hooks was not found"
                : "it is " + (hooks.protocol() < HookCalls.PROTOCOL ? "older" : "newer") + " than the checker";
        notes.add("goslice-runtime does not fit this goslice-checker: " + problem
                + ". No class was rewritten, so capacities may differ from Go's; use the same version of both");
        return null;
    }

    private void planFields(ClassPlan plan, HookCalls hooks) {
        ClassNode type = plan.file.node();
        PrivateFields fields = new PrivateFields(type);
        if (!reuseHeaders || fields.isEmpty()) {
            return;
        }
        String host = type.nestHostClass == null ? type.name : type.nestHostClass;
        if (!nests.containsKey(host)) {
            nests.put(host, Nest.of(host, untouched));
        }
        Nest nest = nests.get(host);
        if (nest != null) {
            fields.scan(nest);
            plan.fields.addAll(fields.plan(hooks));
        }
    }

    /** Solves for the newest Go, then for each older one that may place one of the conversions differently. */
    private void solve(EscapeAnalysis newest, List<Conversion> conversions) {
        EscapeAnalysis analysis = newest;
        while (true) {
            analysis.graph.solve();
            for (Conversion conversion : conversions) {
                conversion.takeAnswer(analysis);
            }
            if (conversions.isEmpty() || analysis.holdsSince() == Versions.OLDEST) {
                return;
            }
            analysis = new EscapeAnalysis(classes, analysis.holdsSince() - 1);
            for (Conversion conversion : conversions) {
                conversion.ask(analysis);
            }
        }
    }

    void leaveAlone(Path path, Exception cause) {
        String reason = cause instanceof MethodTooLargeException tooLarge
                ? "method " + tooLarge.getMethodName() + " would pass the JVM's limit of 65,535 bytes"
                : cause.toString();
        notes.add(path + " was left as javac wrote it, so its capacities may differ from Go's: " + reason);
    }
}
