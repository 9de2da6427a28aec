package dev.goslice.port.emit;

import dev.goslice.port.decide.Facts;
import dev.goslice.port.go.Callee;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaClass.Section;
import dev.goslice.port.java.JavaType;
import dev.goslice.port.java.Marks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What runs before {@code main}. Java initialises a class only when it is first used, so the class of a package begins
 * by using those of its imports that have something to do.
 */
final class Initialisation {
    private static final String LOAD = "ensureInitialised";

    private final Pass pass;

    /** The standard packages that are imported for their effects alone. */
    private final Set<String> wanted = new HashSet<>();

    Initialisation(Pass pass) {
        this.pass = pass;
        for (GoPackage owner : pass.known.packages) {
            if (!owner.listing().standard() || owner.listing().named()) {
                owner.files().forEach(this::findBlankImports);
            }
        }
    }

    private void findBlankImports(GoFile file) {
        for (Node declaration : file.declarations()) {
            declaration.list("Specs").stream()
                    .filter(each -> each.is(Kind.IMPORT_SPEC)
                            && each.has("Name")
                            && each.get("Name").isBlank())
                    .forEach(each -> wanted.add(each.get("Path").token().replaceAll("[\"`]", "")));
        }
    }

    /** Reaches the init functions, and the variables that are there only for what their values do. */
    void reach() {
        for (GoPackage owner : pass.known.packages) {
            for (Symbol each : effects(owner)) {
                pass.facts.add(Facts.Kind.INITIALISES, owner);
                if (each.kind() == Symbol.Kind.FUNCTION) {
                    pass.members.function(new Callee(each, List.of(), null), null);
                } else {
                    pass.members.variable(each, null);
                }
            }
            if (owner.imports().stream().anyMatch(this::isNeeded)
                    && !owner.listing().standard()) {
                pass.facts.add(Facts.Kind.INITIALISES, owner);
            }
        }
    }

    private boolean isNeeded(GoPackage imported) {
        return isWhole(imported) && pass.facts.holds(Facts.Kind.INITIALISES, imported);
    }

    private boolean isWhole(GoPackage owner) {
        return !owner.listing().standard() || owner.listing().named() || wanted.contains(owner.path());
    }

    private List<Symbol> effects(GoPackage owner) {
        List<Symbol> found = new ArrayList<>();
        if (owner.listing().bodiless() || !isWhole(owner) && !pass.hasVariablesOf(owner)) {
            return found;
        }
        for (GoFile file : owner.files()) {
            for (Node declaration : file.declarations()) {
                if (declaration.is(Kind.FUNC_DECL)
                        && !declaration.has("Recv")
                        && declaration.get("Name").token().equals("init")) {
                    // What a standard package sets up matters only if the program uses it.
                    if (isWhole(owner)
                            || declaration.anyMatch(
                                    name -> name.names(Symbol.Kind.VARIABLE) && pass.hasReached(name.symbol()))) {
                        found.add(declaration.get("Name").symbol());
                    }
                } else if (declaration.is(Kind.GEN_DECL, "var") && isWhole(owner)) {
                    for (Node specification : declaration.list("Specs")) {
                        boolean acts = specification.list("Values").stream()
                                .anyMatch(value -> !value.findOwn(this::acts).isEmpty() && !value.is(Kind.FUNC_LIT));
                        specification.list("Names").stream()
                                .filter(name -> acts)
                                .forEach(name -> found.add(name.symbol()));
                    }
                }
            }
        }
        return found;
    }

    /** Whether a call could do more than make a value. The standard library's constructors do not. */
    private boolean acts(Node node) {
        Node function = node.isCall() ? node.get("Fun").name() : node;
        Node name = function.is(Kind.SELECTOR_EXPR) ? function.get("Sel") : function;
        boolean standard = name.hasSymbol()
                && !name.symbol().isUniversal()
                && name.symbol().owner().listing().standard();
        return node.isReceive()
                || node.isCall()
                        && (!standard
                                || Set.of("flag", "fmt", "log")
                                                .contains(name.symbol().packagePath())
                                        && !name.token().equals("Errorf"));
    }

    /** Writes the static blocks, once all else has been written. */
    void write() {
        for (GoPackage owner : pass.known.packages) {
            if (pass.facts.holds(Facts.Kind.INITIALISES, owner)) {
                write(owner, false);
                if (owner.listing().named() && pass.hasReached(pass.naming.functionsClass(owner, true))) {
                    write(owner, true);
                }
            }
            if (owner.listing().named()
                    && owner.name().equals("main")
                    && owner.lookup("main").isPresent()) {
                launcher(owner);
            }
        }
    }

    private void write(GoPackage owner, boolean tests) {
        JavaClass target = pass.javaClass(pass.home(owner, tests));
        StringBuilder first = new StringBuilder();
        List<GoPackage> earlier = tests ? List.of(owner) : owner.imports();
        earlier.stream()
                .filter(this::isNeeded)
                .forEach(imported ->
                        first.append('\n').append(pass.home(imported, false)).append("." + LOAD + "();"));
        if (!first.isEmpty()) {
            target.add(Section.FIELDS, -1, "\nstatic " + Marks.block(first.toString()));
        }
        String calls = calls(owner, tests, false);
        if (!calls.isEmpty() && (tests || !runsFromLauncher(owner))) {
            target.add(Section.CONSTRUCTORS, -1, "\nstatic " + Marks.block(calls));
        }
        if (!tests) {
            target.add(
                    Section.SUPPORT,
                    2,
                    "\n/** Makes sure that the package's variables are set and its init functions have run. */\npublic static void "
                            + LOAD + "() {}");
        }
    }

    /** A goroutine that init starts could not use a class that is still being initialised. Tests have no launcher. */
    private static boolean runsFromLauncher(GoPackage owner) {
        return owner.name().equals("main") && owner.files().stream().noneMatch(GoFile::isTest);
    }

    private String calls(GoPackage owner, boolean tests, boolean qualified) {
        StringBuilder calls = new StringBuilder();
        for (Symbol each : effects(owner)) {
            if (each.kind() == Symbol.Kind.FUNCTION && owner.isTestFile(each.fileNumber()) == tests) {
                calls.append('\n')
                        .append(qualified ? pass.home(each) + "." : "")
                        .append(pass.naming.member(each, List.of()))
                        .append("();");
            }
        }
        return calls.toString();
    }

    private void launcher(GoPackage owner) {
        ClassName name = pass.naming.launcher(owner);
        Symbol main = owner.lookup("main").orElseThrow();
        String function = pass.naming.member(main, List.of());
        String calls = runsFromLauncher(owner) ? calls(owner, false, true) : "";
        String program = "() -> "
                + (calls.isEmpty()
                        ? pass.home(main) + "." + function + "()"
                        : Marks.block(calls + "\n" + pass.home(main) + "." + function + "();"));
        JavaClass target = pass.javaClass(name);
        target.setHeader("\n/** Starts the program. */\npublic final class " + name.simple());
        target.add(Section.CONSTRUCTORS, 0, "\nprivate " + name.simple() + "() {}");
        target.add(
                Section.METHODS,
                0,
                "\npublic static void main(" + JavaType.STRING + "[] args) "
                        + Marks.block("\n" + Api.GO + ".run(args, " + program + ");"));
        pass.entries.add(name);
    }
}
