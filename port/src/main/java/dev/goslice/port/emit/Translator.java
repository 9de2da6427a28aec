package dev.goslice.port.emit;

import dev.goslice.port.go.Callee;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.go.Named;
import dev.goslice.port.go.Node;
import dev.goslice.port.go.Node.Kind;
import dev.goslice.port.go.Substitution;
import dev.goslice.port.go.Symbol;
import dev.goslice.port.go.Type;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.FileWriter;
import dev.goslice.port.java.JavaClass;
import dev.goslice.port.java.JavaFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Translates whole packages, in as many passes as it takes for the facts about them to settle. */
public final class Translator {
    private final Knowledge known;

    private Translator(Knowledge known) {
        this.known = known;
    }

    public static Translation translate(
            List<GoPackage> packages, String basePackage, boolean toRun, Consumer<String> progress) {
        Translator translator = new Translator(new Knowledge(packages, basePackage, toRun));
        Pass pass;
        int number = 0;
        do {
            progress.accept("translating, pass " + ++number);
            pass = translator.pass();
        } while (translator.known.facts.takeOutdated());
        return translator.finish(pass);
    }

    private Pass pass() {
        Pass pass = new Pass(known);
        List<Symbol> generic = new ArrayList<>();
        for (GoPackage owner : known.roots) {
            for (GoFile file : owner.files()) {
                declared(file).forEach(symbol -> reach(pass, symbol, generic));
            }
            new TestSuites(pass).write(owner);
        }
        Initialisation initialisation = new Initialisation(pass);
        settle(pass, initialisation);
        for (Symbol symbol : generic) {
            if (!pass.instantiated.contains(symbol)) {
                exemplify(pass, symbol);
                settle(pass, initialisation);
            }
        }
        initialisation.write();
        pass.drain();
        return pass;
    }

    private static void settle(Pass pass, Initialisation initialisation) {
        do {
            initialisation.reach();
        } while (pass.drain());
    }

    private static List<Symbol> declared(GoFile file) {
        List<Node> names = new ArrayList<>();
        for (Node declaration : file.declarations()) {
            if (declaration.is(Kind.FUNC_DECL) && !declaration.has("Recv")) {
                names.add(declaration.get("Name"));
            }
            for (Node specification : declaration.list("Specs")) {
                names.addAll(
                        specification.is(Kind.TYPE_SPEC) ? specification.list("Name") : specification.list("Names"));
            }
        }
        return names.stream().filter(name -> !name.isBlank()).map(Node::symbol).toList();
    }

    private void reach(Pass pass, Symbol symbol, List<Symbol> generic) {
        boolean test = symbol.owner().isTestFile(symbol.fileNumber());
        if (symbol.kind() == Symbol.Kind.TYPE) {
            if (symbol.type() instanceof Named named
                    && named.symbol() == symbol
                    && hasClass(named)
                    && pass.types.libraryClass(named).isEmpty()) {
                if (!named.arguments().isEmpty()) {
                    generic.add(symbol);
                } else if (!test) {
                    pass.entries.add(pass.types.className(named));
                }
            }
            return;
        }
        if (!test) {
            pass.entries.add(pass.home(symbol));
        }
        if (symbol.kind() == Symbol.Kind.FUNCTION && !symbol.typeParameters().isEmpty()) {
            generic.add(symbol);
        } else if (symbol.kind() == Symbol.Kind.FUNCTION) {
            pass.members.function(new Callee(symbol, List.of(), null), null);
        } else if (symbol.kind() == Symbol.Kind.VARIABLE) {
            pass.members.variable(symbol, null);
        } else if (Constants.held(symbol.constant(), symbol.type()) != null) {
            pass.members.constant(symbol, null);
        }
    }

    /** An interface with no methods is Object, and one that lists types is only a constraint. */
    private static boolean hasClass(Named named) {
        return !named.isInterface()
                || !Interfaces.methods(named).isEmpty()
                        && named.definition().embeds().stream().allMatch(Type::isInterface);
    }

    /** Exported generic code that nothing instantiates is written for the first types that its constraints allow. */
    private void exemplify(Pass pass, Symbol symbol) {
        if (!symbol.isExported()
                || symbol.owner().name().equals("main")
                || symbol.owner().isTestFile(symbol.fileNumber())) {
            return;
        }
        List<Type> arguments = Substitution.examples(
                symbol.type() instanceof Named named ? named.arguments() : symbol.typeParameters());
        if (arguments.isEmpty()) {
            pass.report(
                    symbol.file(),
                    symbol.declaration().span().line(),
                    symbol + " is generic, and nothing shows which types it is for");
        } else if (symbol.type() instanceof Named named) {
            pass.entries.add(pass.types.className(named.instantiate(arguments)));
        } else {
            pass.members.function(new Callee(symbol, arguments, null), null);
        }
    }

    private Translation finish(Pass pass) {
        Map<String, Set<String>> simpleNames = pass.classes.keySet().stream()
                .collect(Collectors.groupingBy(
                        ClassName::javaPackage, Collectors.mapping(ClassName::simple, Collectors.toSet())));
        Map<ClassName, JavaFile> files = new HashMap<>();
        pass.classes.forEach((name, source) -> {
            List<JavaClass> near = pass.functionClasses.stream()
                    .filter(each -> each.javaPackage().equals(name.javaPackage()))
                    .map(pass::javaClass)
                    .toList();
            files.put(
                    name, new FileWriter(source, simpleNames.getOrDefault(name.javaPackage(), Set.of()), near).write());
        });
        Set<ClassName> main = reachable(files, pass.entries);
        boolean tested =
                known.roots.stream().anyMatch(owner -> owner.files().stream().anyMatch(GoFile::isTest));
        Map<Boolean, List<JavaFile>> parts = files.values().stream()
                .sorted(Comparator.comparing(file -> file.name().qualified()))
                .collect(Collectors.partitioningBy(file -> !tested || main.contains(file.name())));
        return new Translation(
                known.roots,
                parts.getOrDefault(true, List.of()),
                parts.getOrDefault(false, List.of()),
                pass.suites,
                List.copyOf(pass.problems),
                known.files);
    }

    private static Set<ClassName> reachable(Map<ClassName, JavaFile> files, Set<ClassName> entries) {
        Set<ClassName> found = new HashSet<>(entries);
        Deque<ClassName> waiting = new ArrayDeque<>(entries);
        while (!waiting.isEmpty()) {
            JavaFile file = files.get(waiting.remove());
            if (file != null) {
                file.uses().stream().filter(found::add).forEach(waiting::add);
            }
        }
        return found;
    }
}
