package dev.goslice.checker.analysis;

import dev.goslice.checker.flow.CallOrder;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Claim;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.sharing.Hazard;
import dev.goslice.checker.sharing.Sharing;
import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Analyses a compilation: the paths of each method, callees first, and then the sharing between them all. */
public final class Analysis {
    /** The first pass finds the base cases, and each further one sees one more level of calls. */
    private static final int RECURSION_PASSES = 3;

    /** How many calls above a hazard a collision is still taken for the same bug. */
    private static final int CALLERS_THAT_EXPLAIN = 2;

    final Program program;
    final Sharing sharing;

    private final Limit.Counts limits = new Limit.Counts();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<SourceFile, FileFacts> files = new LinkedHashMap<>();

    /** What the methods of each top-level class showed. Kept only if other files are checked apart from these. */
    private final Map<String, Evidence> evidenceByClass = new HashMap<>();

    private final boolean forSiblings;

    /**
     * Prepares the analysis of some files.
     *
     * @param forSiblings whether the summaries are to stand in for these files while others of the same compilation are
     *     checked. Otherwise the methods of files that touch no slice are analysed only as callees.
     */
    public Analysis(List<SourceFile> sources, Library library, boolean forSiblings) {
        this.program = new Program(sources, library, limits, notes);
        this.sharing = new Sharing(program.methods, limits, notes);
        this.forSiblings = forSiblings;
        for (SourceFile source : sources) {
            files.put(source, new FileFacts(source, this));
            for (Claim claim : source.claims) {
                addEvidence(source, Evidence.Fact.CLAIMED, claim.subject(), claim.predicate());
            }
        }
    }

    public Collection<FileFacts> run() {
        CallOrder<Body> order = new CallOrder<>(program::callees, body -> body.key);
        Map<Sketch, FileFacts> checked = new LinkedHashMap<>();
        for (FileFacts file : files.values()) {
            for (Body body : file.source().usesRuntime || forSiblings ? file.source().bodies : List.<Body>of()) {
                for (CallOrder.Group<Body> group : order.newGroups(body)) {
                    solve(group);
                }
                Sketch sketch = program.ownSketches.get(body.key);
                if (sketch != null && file.source().usesRuntime) {
                    checked.put(sketch, file);
                }
            }
        }
        for (Hazard hazard : sharing.hazardsIn(checked.keySet(), () -> {})) {
            Objects.requireNonNull(checked.get(hazard.place().sketch())).hazards.add(hazard);
        }
        for (FileFacts file : files.values()) {
            for (String subject : file.weighed().explained) {
                addEvidence(file.source(), Evidence.Fact.EXPLAINED, subject, "");
            }
        }
        return files.values();
    }

    /**
     * Whether some path shows what is most likely the same bug: in one of the hazard's methods, or in a caller that runs
     * them. What is wrong with a method that other packages can call is told there, whatever its callers show.
     */
    boolean isExplained(Hazard hazard) {
        Set<String> explained = program.evidence.subjects(Evidence.Fact.EXPLAINED);
        Sketch method = hazard.place().sketch();
        if (explained.contains(method.key) || hazard.isFork()) {
            return explained.contains(method.key);
        }
        if (explained.contains(hazard.field())) {
            return true;
        }
        List<Sketch> near = new ArrayList<>(List.of(method, hazard.cause().sketch()));
        for (int step = 0, from = 0; step < CALLERS_THAT_EXPLAIN; step++) {
            for (int end = near.size(); from < end; from++) {
                near.addAll(near.get(from).exported ? List.of() : program.methods.callers(near.get(from)));
            }
        }
        for (Sketch sketch :
                method.exported && !method.key.equals(hazard.cause().sketch().key) ? List.<Sketch>of() : near) {
            if (explained.contains(sketch.key)) {
                return true;
            }
        }
        return false;
    }

    /** One for each method that the analysis failed on. */
    public Collection<String> notes() {
        return notes;
    }

    public Limit.Counts limits() {
        return limits;
    }

    /** What others need to know of a file, by top-level class. */
    public Map<String, ClassFacts> export(FileFacts file) {
        SourceFile source = file.source();
        Map<String, ClassFacts> classes = new TreeMap<>();
        for (String name : source.topLevelClasses) {
            ClassFacts facts = ClassFacts.empty();
            facts.structClasses().addAll(source.structClasses);
            facts.pointerClasses().addAll(source.pointerClasses);
            facts.evidence().addAll(evidenceByClass.getOrDefault(name, new Evidence()));
            classes.put(name, facts);
        }
        for (Body body : source.bodies) {
            ClassFacts facts = Objects.requireNonNull(classes.get(Keys.topLevel(body.key)));
            MethodSummary summary = program.summaries.get(body.key);
            Sketch sketch = program.ownSketches.get(body.key);
            if (summary != null && body.isOffered()) {
                facts.methods().put(body.key, summary);
            }
            if (sketch != null) {
                facts.sketches().put(body.key, sketch);
            }
        }
        for (String field : source.closedFields) {
            ClassFacts facts = Objects.requireNonNull(classes.get(Keys.topLevel(field)));
            if (forSiblings) {
                facts.closedFields().add(field);
            } else if (!sharing.mayHaveRoom(field)) {
                facts.exhaustedFields().add(field);
            }
        }
        return classes;
    }

    /**
     * For a compilation that is all siblings: by top-level class, all that the others have to say about it. A file whose
     * own text and callees stay the same can get other findings only if this changes for a class that it uses.
     *
     * @param progress is run now and then, and may throw to stop the work
     */
    public Map<String, Set<String>> verdicts(Runnable progress) {
        Map<String, Set<String>> verdicts = new HashMap<>();
        for (Hazard hazard : sharing.hazardsIn(program.methods.all(), progress)) {
            addVerdict(verdicts, hazard.place().sketch().key, hazard + " " + isExplained(hazard));
        }
        for (String field : program.closedFields) {
            progress.run();
            String room = sharing.mayHaveRoom(field) + " " + sharing.elementsMayHaveRoom(field);
            addVerdict(verdicts, field, room + " " + sharing.holdsOnlyNil(field));
        }
        for (Evidence.Fact fact : Evidence.Fact.values()) {
            for (String subject : program.evidence.subjects(fact)) {
                addVerdict(verdicts, subject, fact + " " + program.evidence.details(fact, subject));
            }
        }
        return verdicts;
    }

    private static void addVerdict(Map<String, Set<String>> verdicts, String key, String verdict) {
        verdicts.computeIfAbsent(Keys.topLevel(key), name -> new HashSet<>()).add(key + " " + verdict);
    }

    private void solve(CallOrder.Group<Body> group) {
        List<Body> bodies = group.members();
        for (Body body : group.recursive() ? bodies : List.<Body>of()) {
            program.recursive.add(body.key);
            program.pending.add(body.key);
        }
        @Nullable MethodFacts[] facts = new MethodFacts[bodies.size()];
        for (int pass = 0; pass < (group.recursive() ? RECURSION_PASSES : 1); pass++) {
            for (int i = 0; i < facts.length; i++) {
                facts[i] = pass == 0 || facts[i] != null ? analyse(bodies.get(i)) : null;
                program.pending.remove(bodies.get(i).key);
            }
        }
        for (int i = 0; i < facts.length; i++) {
            MethodFacts method = facts[i];
            if (method != null) {
                keep(method);
            }
            bodies.get(i).blocks.clear();
            bodies.get(i).links.clear();
        }
    }

    private void keep(MethodFacts method) {
        Objects.requireNonNull(files.get(method.body().file)).add(method);
        program.evidence.addAll(method.observed().evidence);
        program.inFull.put(method.body().key, method.summary().withTraces(method.allTraces()));
        if (forSiblings) {
            evidenceOf(Keys.topLevel(method.body().key)).addAll(method.observed().evidence);
        }
    }

    private void addEvidence(SourceFile source, Evidence.Fact fact, String subject, String detail) {
        program.evidence.add(fact, subject, detail);
        for (String name : forSiblings ? source.topLevelClasses : List.<String>of()) {
            evidenceOf(name).add(fact, subject, detail);
        }
    }

    private Evidence evidenceOf(String topLevelClass) {
        return evidenceByClass.computeIfAbsent(topLevelClass, name -> new Evidence());
    }

    private @Nullable MethodFacts analyse(Body body) {
        try {
            MethodFacts facts = MethodFacts.of(body, program);
            program.summaries.put(body.key, facts.summary());
            return facts;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            notes.add(body.fault(e));
            return null;
        }
    }
}
