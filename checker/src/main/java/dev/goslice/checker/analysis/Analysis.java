package dev.goslice.checker.analysis;

import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.summary.ClassFacts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Analyses every method of a compilation once, callees first, and recursive ones a few times over. Only a method's
 * summary and what it saw outlive its analysis, so the earlier that happens, the less memory a build needs.
 */
public final class Analysis {
    /** The first pass finds the base cases, and each further one sees one more level of calls. */
    private static final int RECURSION_PASSES = 3;

    private final Program program;
    private final boolean summariseAll;
    private final Set<String> notes = new LinkedHashSet<>();
    private final Map<SourceFile, FileFacts> files = new LinkedHashMap<>();
    private final Set<String> exhaustedFields = new HashSet<>();

    /** The methods that were left for {@link #finish}. */
    private final Set<Body> postponed = new LinkedHashSet<>();

    /** Methods of files that touch no slice are analysed only as callees, unless {@code summariseAll}. */
    public Analysis(Library library, boolean summariseAll) {
        this.program = new Program(library);
        this.summariseAll = summariseAll;
    }

    /**
     * Takes a whole file, and analyses those of its methods on which no file to come has a bearing. It does not ask the
     * library, so it can run on another thread than javac's.
     *
     * @param outside what the library says of the classes that the file calls, other than those still to come
     */
    public void addEarly(SourceFile source, Map<String, @Nullable ClassFacts> outside) {
        program.addOutside(outside);
        List<Body> roots = add(source);
        Set<String> stillCalled = new HashSet<>();
        for (CallOrder.Group group : CallOrder.of(roots, program, postponed)) {
            if (isReady(group) && solveEarly(group)) {
                continue;
            }
            postponed.addAll(group.bodies());
            for (Body body : group.bodies()) {
                stillCalled.addAll(Program.calledKeys(body));
            }
        }
        for (Body body : roots) {
            if (body.fileOnly && body.overrides.isEmpty() && !stillCalled.contains(body.key)) {
                program.summaries.remove(body.key);
            }
        }
    }

    /** Takes the files that have not been added, analyses all that is left, and gives the facts of every file. */
    public Collection<FileFacts> finish(List<SourceFile> sources) {
        List<Body> roots = new ArrayList<>(postponed);
        for (SourceFile source : sources) {
            roots.addAll(add(source));
        }
        program.close();
        for (CallOrder.Group group : CallOrder.of(roots, program, Set.of())) {
            solve(group);
        }
        for (FileFacts file : files.values()) {
            exhaustedFields.addAll(file.exhaustedFields());
        }
        return files.values();
    }

    /** Takes the bodies out of a file, and gives those that must be analysed whether or not they are called. */
    private List<Body> add(SourceFile source) {
        if (!files.containsKey(source)) {
            files.put(source, new FileFacts(source, this));
        }
        program.add(source);
        List<Body> roots = source.usesRuntime || summariseAll ? List.copyOf(source.bodies) : List.of();
        source.bodies.clear();
        return roots;
    }

    private boolean isReady(CallOrder.Group group) {
        for (Body body : group.bodies()) {
            if (program.awaitsOtherFiles(body)) {
                return false;
            }
        }
        for (Body callee : group.callees()) {
            if (postponed.contains(callee)) {
                return false;
            }
        }
        return true;
    }

    /** A library's summary can lead to a class that the file itself does not name. */
    private boolean solveEarly(CallOrder.Group group) {
        try {
            solve(group);
            return true;
        } catch (Program.TooEarly e) {
            for (Body body : group.bodies()) {
                program.summaries.remove(body.key);
            }
            return false;
        }
    }

    /** One for each method that the analysis failed on. */
    public Collection<String> notes() {
        return notes;
    }

    /** What other compilations need to know of a file, by top-level class. */
    public Map<String, ClassFacts> export(FileFacts file) {
        Map<String, ClassFacts> classes = new TreeMap<>();
        for (String name : file.source().topLevelClasses) {
            ClassFacts facts = ClassFacts.empty();
            facts.structClasses().addAll(file.source().structClasses);
            facts.pointerClasses().addAll(file.source().pointerClasses);
            classes.put(name, facts);
        }
        for (String method : file.methodsForOthers) {
            classes.get(Keys.topLevel(method)).methods().put(method, program.summaries.get(method));
        }
        for (String field : file.exhaustedFields()) {
            classes.get(Keys.topLevel(field)).exhaustedFields().add(field);
        }
        return classes;
    }

    boolean isExhausted(String field) {
        ClassFacts declaring = program.libraryFacts(field);
        return (declaring == null ? exhaustedFields : declaring.exhaustedFields()).contains(field);
    }

    boolean isStruct(String classKey) {
        return program.isStruct(classKey);
    }

    private void solve(CallOrder.Group group) {
        List<Body> bodies = group.bodies();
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
            if (facts[i] != null) {
                files.get(bodies.get(i).file).add(facts[i]);
            }
            program.retire(bodies.get(i));
        }
    }

    private @Nullable MethodFacts analyse(Body body) {
        try {
            MethodFacts facts = MethodFacts.of(body, program);
            program.summaries.put(body.key, facts.summary());
            return facts;
        } catch (Program.TooEarly e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            notes.add(body.fault(e));
            return null;
        }
    }
}
