package dev.goslice.checker.analysis;

import dev.goslice.checker.ir.Block;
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
    private final Map<String, Body> bodies = new HashMap<>();
    private final Map<String, List<Body>> overriders = new HashMap<>();
    private final Set<String> ownClasses = new HashSet<>();
    private final Set<String> structClasses = new HashSet<>();
    private final Set<String> pointerClasses = new HashSet<>();

    Program(List<SourceFile> files, Library library) {
        this.library = library;
        for (SourceFile file : files) {
            ownClasses.addAll(file.topLevelClasses);
            structClasses.addAll(file.structClasses);
            pointerClasses.addAll(file.pointerClasses);
            for (Body body : file.bodies) {
                bodies.put(body.key, body);
                for (String overridden : body.overrides) {
                    overriders
                            .computeIfAbsent(overridden, key -> new ArrayList<>())
                            .add(body);
                }
            }
        }
        for (ClassFacts sibling : library.siblings()) {
            structClasses.addAll(sibling.structClasses());
            pointerClasses.addAll(sibling.pointerClasses());
        }
    }

    List<Body> callees(Body caller) {
        List<Body> callees = new ArrayList<>();
        for (Block block : caller.blocks) {
            for (Instruction instruction : block.instructions) {
                if (instruction.isCall() || instruction.op == Op.NEW && !instruction.name.isEmpty()) {
                    callees.addAll(implementations(instruction.name, caller.file));
                }
            }
        }
        return callees;
    }

    /** Overriders count only within the file, so that a file's findings never depend on who else is compiled. */
    private List<Body> implementations(String key, SourceFile file) {
        Body body = bodies.get(key);
        if (body != null) {
            return List.of(body);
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
        for (Body implementation : implementations(methodKey, caller)) {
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
        ClassFacts declaring = libraryFacts(classKey);
        boolean byValue = structClasses.contains(classKey)
                || declaring != null && declaring.structClasses().contains(classKey);
        boolean byPointer = pointerClasses.contains(classKey)
                || declaring != null && declaring.pointerClasses().contains(classKey);
        return byValue && !byPointer;
    }

    /** The facts of the class that declares a member, unless that class is being compiled. */
    @Nullable
    ClassFacts libraryFacts(String key) {
        String topLevel = Keys.topLevel(key);
        return topLevel.isEmpty() || topLevel.startsWith("java.") || ownClasses.contains(topLevel)
                ? null
                : library.find(topLevel);
    }
}
