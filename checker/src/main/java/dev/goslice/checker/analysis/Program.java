package dev.goslice.checker.analysis;

import dev.goslice.checker.flow.Sketcher;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Claim;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.sharing.Methods;
import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.ParameterUse;
import dev.goslice.checker.summary.Sketch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The methods of a compilation and their summaries so far, with the library behind them. */
final class Program implements Knowledge {
    final Map<String, MethodSummary> summaries = new HashMap<>();

    /** The same with the traces that are too many for a summary. */
    final Map<String, MethodSummary> inFull = new HashMap<>();

    final Set<String> recursive = new HashSet<>();
    final Set<String> pending = new HashSet<>();
    final Map<String, Sketch> ownSketches = new LinkedHashMap<>();
    final Evidence evidence = new Evidence();
    final Set<String> closedFields = new HashSet<>();
    final Methods methods;
    final Collection<String> notes;

    private final Library library;
    private final Limit.Counts limits;
    private final Map<String, Body> bodies = new HashMap<>();
    private final Map<String, List<Body>> bodiesByClass = new HashMap<>();
    private final Set<String> ownClasses = new HashSet<>();
    private final Set<String> compiledClasses = new HashSet<>();
    private final Set<String> structClasses = new HashSet<>();
    private final Set<String> pointerClasses = new HashSet<>();

    /** The compilation is the files, and the library's siblings of them. */
    Program(List<SourceFile> files, Library library, Limit.Counts limits, Collection<String> notes) {
        this.library = library;
        this.limits = limits;
        this.notes = notes;
        for (SourceFile file : files) {
            ownClasses.addAll(file.topLevelClasses);
            structClasses.addAll(file.structClasses);
            pointerClasses.addAll(file.pointerClasses);
            closedFields.addAll(file.closedFields);
            for (int i = 0; i < file.bodies.size(); i++) {
                file.bodies.get(i).position = i;
                add(file.bodies.get(i));
            }
        }
        compiledClasses.addAll(ownClasses);
        List<Sketch> sketches = new ArrayList<>(ownSketches.values());
        for (Map.Entry<String, ClassFacts> sibling :
                library.siblings(ownClasses).entrySet()) {
            ClassFacts facts = sibling.getValue();
            structClasses.addAll(facts.structClasses());
            pointerClasses.addAll(facts.pointerClasses());
            closedFields.addAll(facts.closedFields());
            evidence.addAll(facts.evidence());
            sketches.addAll(facts.sketches().values());
            if (!facts.sketches().isEmpty()) {
                compiledClasses.add(sibling.getKey());
            }
        }
        this.methods = new Methods(sketches, closedFields, key -> isCompiled(key) ? null : otherFacts(key), limits);
    }

    private void add(Body body) {
        bodies.put(body.key, body);
        bodiesByClass
                .computeIfAbsent(Keys.owner(body.key), key -> new ArrayList<>())
                .add(body);
        try {
            ownSketches.put(body.key, Sketcher.sketch(body));
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            notes.add(body.fault(e));
        }
    }

    /** The bodies that a method may call, and its lambdas. */
    List<Body> callees(Body caller) {
        List<Body> callees = new ArrayList<>();
        for (Instruction link : caller.links) {
            for (String key : targetKeys(link.name, link.op == Op.NEW || link.has(Instruction.EXACT))) {
                Body callee = bodies.get(key);
                if (callee != null) {
                    callees.add(callee);
                }
            }
        }
        return callees;
    }

    /** The methods that cut or splice a field: those of the caller's class, and those that the field's class offers it. */
    List<MethodSummary> resizers(String field, Body caller) {
        List<MethodSummary> resizers = new ArrayList<>();
        for (Body body : bodiesByClass.getOrDefault(Keys.owner(caller.key), List.of())) {
            MethodSummary method = inFull.get(body.key);
            if (method != null) {
                resizers.add(method);
            }
        }
        String declaring = Keys.owner(field);
        if (!declaring.equals(Keys.owner(caller.key))) {
            ClassFacts facts = otherFacts(field);
            Set<String> offered =
                    new TreeSet<>(facts == null ? Set.of() : facts.methods().keySet());
            for (Body body : bodiesByClass.getOrDefault(declaring, List.of())) {
                if (body.isOffered()) {
                    offered.add(body.key);
                }
            }
            for (String key : offered) {
                resizers.addAll(Keys.owner(key).equals(declaring) ? targets(key, true) : List.of());
            }
        }
        resizers.removeIf(method -> !method.resizes(field));
        return resizers;
    }

    /** The JDK's interfaces say too little about which implementation a call runs. */
    private List<Sketch> overriders(String key, boolean exact) {
        List<Sketch> overriders = exact ? List.of() : methods.overriders(key);
        return overriders.isEmpty() || Library.mayKnow(Keys.topLevel(key)) ? overriders : List.of();
    }

    /** Of too many implementations, the first is kept as a sample. */
    private List<String> targetKeys(String key, boolean exact) {
        List<Sketch> overriders = overriders(key, exact);
        if (overriders.isEmpty()) {
            return List.of(key);
        }
        if (limits.isReached(Limit.FOLLOWED_TARGETS, overriders.size() - 1)) {
            return List.of(key, overriders.get(0).key);
        }
        List<String> keys = new ArrayList<>(List.of(key));
        for (Sketch overrider : overriders) {
            keys.add(overrider.key);
        }
        return keys;
    }

    @Override
    public List<MethodSummary> targets(String methodKey, boolean exact) {
        List<MethodSummary> targets = new ArrayList<>(1);
        for (String key : targetKeys(methodKey, exact)) {
            MethodSummary summary = summaries.get(key);
            ClassFacts declaring = summary == null ? otherFacts(key) : null;
            summary = declaring == null ? summary : declaring.methods().get(key);
            boolean isSample =
                    !key.equals(methodKey) && overriders(methodKey, exact).size() > Limit.FOLLOWED_TARGETS.value;
            // If one implementation leaves the caller's slices alone, so may the call, and a bug that rests on that is
            // real.
            if (summary != null && (!isSample || summary.mayReplaceSlices())) {
                targets.add(isSample ? MethodSummary.leftOut(summary.parameterCount()) : summary);
            }
        }
        return targets;
    }

    boolean bearsOut(Claim claim) {
        if (claim.kind() != Claim.Kind.CHANGES_RECEIVER) {
            return evidence.details(Evidence.Fact.CLAIMED, claim.subject()).contains(claim.predicate());
        }
        for (MethodSummary method : targets(claim.subject(), true)) {
            ParameterUse receiver = method.parameterUses().get(0);
            if (receiver != null && !receiver.unseenWrites().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean isRecursive(String methodKey) {
        return recursive.contains(methodKey);
    }

    @Override
    public boolean isPending(String methodKey) {
        return pending.contains(methodKey);
    }

    @Override
    public boolean isStruct(String classKey) {
        if (pointerClasses.contains(classKey)) {
            return false;
        }
        ClassFacts declaring = otherFacts(classKey);
        return declaring == null
                ? structClasses.contains(classKey)
                : !declaring.pointerClasses().contains(classKey)
                        && (structClasses.contains(classKey)
                                || declaring.structClasses().contains(classKey));
    }

    @Override
    public boolean isCompiled(String key) {
        return compiledClasses.contains(Keys.topLevel(key));
    }

    @Override
    public Limit.Counts limits() {
        return limits;
    }

    /** The facts of the class that declares a member, unless its source is being checked. */
    private @Nullable ClassFacts otherFacts(String key) {
        String topLevel = Keys.topLevel(key);
        return ownClasses.contains(topLevel) || !Library.mayKnow(topLevel) ? null : library.find(topLevel);
    }
}
