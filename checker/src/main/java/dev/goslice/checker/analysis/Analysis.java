package dev.goslice.checker.analysis;

import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.SourceFile;
import dev.goslice.checker.summary.ClassFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Analyses every method of a compilation once, callees first, and recursive ones a few times over. */
public final class Analysis {
    /** The first pass finds the base cases, and each further one sees one more level of calls. */
    private static final int RECURSION_PASSES = 3;

    private final Program program;
    private final List<String> notes;
    private final Map<Body, MethodFacts> methods = new IdentityHashMap<>();
    private final Set<Body> failed = new HashSet<>();
    private final Set<String> exhaustedFields = new HashSet<>();
    private final List<FileFacts> files = new ArrayList<>();

    /** Methods of files that touch no slice are analysed only as callees, unless {@code summariseAll}. */
    public Analysis(List<SourceFile> sources, Library library, boolean summariseAll, List<String> notes) {
        this.program = new Program(sources, library);
        this.notes = notes;
        List<Body> roots = new ArrayList<>();
        for (SourceFile source : sources) {
            if (source.usesRuntime || summariseAll) {
                roots.addAll(source.bodies);
            }
        }
        for (CallOrder.Group group : CallOrder.of(roots, program)) {
            solve(group);
        }
        for (SourceFile source : sources) {
            List<MethodFacts> analysed = new ArrayList<>();
            for (Body body : source.bodies) {
                if (methods.containsKey(body)) {
                    analysed.add(methods.get(body));
                }
            }
            FileFacts file = new FileFacts(source, analysed, this);
            files.add(file);
            exhaustedFields.addAll(file.exhaustedFields());
        }
    }

    public List<FileFacts> files() {
        return files;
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
        for (MethodFacts method : file.methods) {
            classes.get(Keys.topLevel(method.body().key)).methods().put(method.body().key, method.summary());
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
        for (Body body : group.recursive() ? group.bodies() : List.<Body>of()) {
            program.recursive.add(body.key);
            program.pending.add(body.key);
        }
        for (int pass = 0; pass < (group.recursive() ? RECURSION_PASSES : 1); pass++) {
            for (Body body : group.bodies()) {
                if (!failed.contains(body)) {
                    analyse(body);
                }
                program.pending.remove(body.key);
            }
        }
    }

    private void analyse(Body body) {
        try {
            MethodFacts facts = MethodFacts.of(body, program);
            methods.put(body, facts);
            program.summaries.put(body.key, facts.summary());
        } catch (RuntimeException | StackOverflowError e) {
            failed.add(body);
            notes.add(body.fault(e));
        }
    }
}
