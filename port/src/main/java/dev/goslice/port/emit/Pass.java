package dev.goslice.port.emit;

import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.library.Library;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** One translation of the whole program. A declaration is written once something that is written has reached it. */
final class Pass {
    final Knowledge known;
    final Facts facts;
    final Library library;
    final Naming naming;
    final Types types;
    final Descriptors descriptors;
    final Signatures signatures;
    final Interfaces interfaces;
    final PackageMembers members;
    final Map<ClassName, JavaClass> classes = new LinkedHashMap<>();
    final Set<ClassName> functionClasses = new LinkedHashSet<>();
    final Map<ClassName, GoPackage> suites = new LinkedHashMap<>();
    final Set<Problem> problems = new TreeSet<>();

    /** The packages of which some variable has been reached. */
    final Set<GoPackage> withVariables = new HashSet<>();

    /** The generic functions and types of which some instance has been reached. */
    final Set<Symbol> instantiated = new HashSet<>();

    /** The classes that belong to the program itself, whether or not another uses them. */
    final Set<ClassName> entries = new LinkedHashSet<>();

    private final Set<Object> reached = new HashSet<>();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private String currentPackage = "";

    Pass(Knowledge known) {
        this.known = known;
        facts = known.facts;
        library = known.library;
        naming = known.naming;
        types = new Types(this);
        descriptors = new Descriptors(this);
        signatures = new Signatures(this);
        interfaces = new Interfaces(this);
        members = new PackageMembers(this);
    }

    /** Has the writer add to a class later, unless the key has been reached before. */
    void reach(Object key, ClassName home, Runnable writer) {
        if (reached.add(key)) {
            waiting.add(() -> {
                currentPackage = home.javaPackage();
                writer.run();
            });
        }
    }

    boolean hasReached(Object key) {
        return reached.contains(key);
    }

    boolean hasVariablesOf(GoPackage owner) {
        return withVariables.contains(owner);
    }

    /** Writes all that has been reached, and says whether there was anything. */
    boolean drain() {
        boolean any = !waiting.isEmpty();
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
        currentPackage = "";
        return any;
    }

    /** The Java package that is being written. */
    String currentPackage() {
        return currentPackage;
    }

    /** Notes that the code being written uses something of that class. */
    void use(Object subject, ClassName home) {
        if (!currentPackage.isEmpty() && !currentPackage.equals(home.javaPackage())) {
            facts.add(Facts.Kind.PUBLIC, subject);
            facts.add(Facts.Kind.PUBLIC, home);
        }
    }

    String access(Object subject, boolean exported) {
        return exported || facts.holds(Facts.Kind.PUBLIC, subject) ? "public " : "";
    }

    JavaClass javaClass(ClassName name) {
        return classes.computeIfAbsent(name, JavaClass::new);
    }

    /** The class for a package's function, variable or constant. */
    ClassName home(Symbol symbol) {
        return home(symbol.owner(), symbol.owner().isTestFile(symbol.fileNumber()));
    }

    ClassName home(GoPackage owner, boolean tests) {
        ClassName name = naming.functionsClass(owner, tests);
        reach(name, name, () -> members.declareClass(owner, tests, name));
        return name;
    }

    void report(GoFile file, int line, String reason) {
        problems.add(new Problem(file.path(), line, reason));
    }
}
