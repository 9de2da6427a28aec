package dev.goslice.checker.analysis;

import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.Knowledge;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods of a compilation and their summaries so far, with the library behind them. */
final class Program implements Knowledge {
    private static final int OVERRIDERS_FOLLOWED = 3;

    final Map<String, MethodSummary> summaries = new HashMap<>();
    final Set<String> recursive = new HashSet<>();
    final Set<String> pending = new HashSet<>();

    private final Library library;

    /** What stands in for the library until {@link #close}. Null for a class that has no summary. */
    private final Map<String, @Nullable ClassFacts> readAhead = new HashMap<>();

    /** Null for a method that has been analysed. */
    private final Map<String, @Nullable Body> bodies = new HashMap<>();

    private final Map<String, List<Body>> overriders = new HashMap<>();
    private final Set<String> ownClasses = new HashSet<>();
    private final Set<String> structClasses = new HashSet<>();
    private final Set<String> pointerClasses = new HashSet<>();

    private boolean closed;

    /** Thrown before {@link #close}, on a question about a class that is still to come or has not been read. */
    static final class TooEarly extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Program(Library library) {
        this.library = library;
    }

    void addOutside(Map<String, @Nullable ClassFacts> classes) {
        readAhead.putAll(classes);
    }

    void add(SourceFile file) {
        ownClasses.addAll(file.topLevelClasses);
        structClasses.addAll(file.structClasses);
        pointerClasses.addAll(file.pointerClasses);
        for (int i = 0; i < file.bodies.size(); i++) {
            Body body = file.bodies.get(i);
            body.position = i;
            bodies.put(body.key, body);
            for (String overridden : body.overrides) {
                overriders.computeIfAbsent(overridden, key -> new ArrayList<>()).add(body);
            }
        }
    }

    /** Call once every file has been added. */
    void close() {
        closed = true;
        for (ClassFacts sibling : library.siblings(ownClasses)) {
            structClasses.addAll(sibling.structClasses());
            pointerClasses.addAll(sibling.pointerClasses());
        }
    }

    /** Lets go of the code of a method that has been analysed. */
    void retire(Body body) {
        body.blocks.clear();
        body.links.clear();
        bodies.put(body.key, null);
    }

    /** The methods that a body calls, and its lambdas. */
    static List<String> calledKeys(Body caller) {
        List<String> keys = new ArrayList<>();
        for (Instruction instruction : caller.links) {
            if (instruction.op != Op.RUNTIME) {
                keys.add(instruction.name);
            }
        }
        return keys;
    }

    /** Those that have yet to be analysed. */
    List<Body> callees(Body caller) {
        List<Body> callees = new ArrayList<>();
        for (String key : calledKeys(caller)) {
            Body body = bodies.get(key);
            for (Body callee : body != null ? List.of(body) : overriders(key, caller.file)) {
                if (bodies.get(callee.key) == callee) {
                    callees.add(callee);
                }
            }
        }
        return callees;
    }

    /** Whether a body calls into a class not yet at hand, or has elements that a later file could make structs of. */
    boolean awaitsOtherFiles(Body body) {
        for (Instruction instruction : body.links) {
            String key = instruction.name;
            if (instruction.op == Op.RUNTIME
                    ? !pointerClasses.contains(key)
                    : !bodies.containsKey(key) && !isAtHand(Keys.topLevel(key))) {
                return true;
            }
        }
        return false;
    }

    private boolean isAtHand(String topLevel) {
        return !isOutside(topLevel) || readAhead.containsKey(topLevel);
    }

    private boolean isOutside(String topLevel) {
        return !ownClasses.contains(topLevel) && Library.mayKnow(topLevel);
    }

    /** Overriders count only within the file, so that a file's findings never depend on who else is compiled. */
    private List<Body> overriders(String key, SourceFile file) {
        if (bodies.containsKey(key)) {
            return List.of();
        }
        List<Body> inFile = new ArrayList<>(0);
        for (Body overrider : overriders.getOrDefault(key, List.of())) {
            if (overrider.file == file && inFile.size() < OVERRIDERS_FOLLOWED) {
                inFile.add(overrider);
            }
        }
        return inFile;
    }

    @Override
    public List<MethodSummary> targets(String methodKey, SourceFile caller) {
        MethodSummary summary = summaries.get(methodKey);
        if (summary == null) {
            ClassFacts facts = libraryFacts(methodKey);
            summary = facts == null ? null : facts.methods().get(methodKey);
        }
        if (summary != null) {
            return List.of(summary);
        }
        List<MethodSummary> targets = new ArrayList<>(0);
        for (Body implementation : overriders(methodKey, caller)) {
            if (summaries.containsKey(implementation.key)) {
                targets.add(summaries.get(implementation.key));
            }
        }
        return targets;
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
    public boolean mayChangeSlices(String methodKey, SourceFile caller) {
        for (MethodSummary target : targets(methodKey, caller)) {
            for (Trace trace : target.traces()) {
                for (Step step : trace.steps()) {
                    switch (step.kind()) {
                        case SPLICE, GROW, RESLICE, ALLOCATE, PUT, INSERT, INVOKE -> {
                            return true;
                        }
                        default -> {}
                    }
                }
            }
        }
        return false;
    }

    @Override
    public boolean isStruct(String classKey) {
        if (pointerClasses.contains(classKey)) {
            return false;
        }
        ClassFacts declaring = libraryFacts(classKey);
        return declaring == null
                ? structClasses.contains(classKey)
                : !declaring.pointerClasses().contains(classKey)
                        && (structClasses.contains(classKey)
                                || declaring.structClasses().contains(classKey));
    }

    /** The facts of the class that declares a member, unless that class is being compiled. */
    @Nullable
    ClassFacts libraryFacts(String key) {
        String topLevel = Keys.topLevel(key);
        if (!isOutside(topLevel)) {
            return null;
        }
        if (!closed && !readAhead.containsKey(topLevel)) {
            throw new TooEarly();
        }
        return closed ? library.find(topLevel) : readAhead.get(topLevel);
    }
}
