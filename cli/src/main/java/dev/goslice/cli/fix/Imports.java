package dev.goslice.cli.fix;

import com.github.javaparser.ast.ImportDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Works out how a file can name a class or function of the runtime, and which imports that takes. */
final class Imports {
    private static final String RUNTIME = "dev.goslice";

    private final Syntax syntax;
    private final List<ImportDeclaration> present;
    private final SortedSet<String> missing = new TreeSet<>();

    Imports(Syntax syntax) {
        this.syntax = syntax;
        present = syntax.unit().getImports();
    }

    /** The simple name where that can be made to mean the runtime's class, and the qualified name otherwise. */
    String runtimeClass(String simpleName) {
        String qualified = RUNTIME + "." + simpleName;
        if (present.isEmpty() || meansSomethingElse(simpleName, qualified)) {
            return qualified;
        }
        if (!isImported(RUNTIME, simpleName, false)) {
            missing.add(qualified);
        }
        return simpleName;
    }

    /** How to call one of Go's built-in functions. */
    String builtIn(String name) {
        String owner = RUNTIME + ".Go";
        boolean inScope = isImported(owner, name, true) && !meansSomethingElse(name, owner + "." + name);
        return inScope ? name : runtimeClass("Go") + "." + name;
    }

    /** Adds the missing imports, in alphabetical order among the others. */
    List<TextEdit> edits() {
        List<ImportDeclaration> ofClasses =
                present.stream().filter(declaration -> !declaration.isStatic()).toList();
        List<ImportDeclaration> neighbours = ofClasses.isEmpty() ? present : ofClasses;
        List<TextEdit> edits = new ArrayList<>();
        for (String name : missing) {
            String line = "import " + name + ";";
            ImportDeclaration next = ofClasses.stream()
                    .filter(declaration -> declaration.getNameAsString().compareTo(name) > 0)
                    .findFirst()
                    .orElse(null);
            edits.add(
                    next == null
                            ? syntax.lineAfter(neighbours.get(neighbours.size() - 1), line)
                            : new TextEdit(syntax.start(next), syntax.start(next), line + syntax.lineBreak(next)));
        }
        return edits;
    }

    private boolean isImported(String owner, String name, boolean isStatic) {
        return present.stream()
                .anyMatch(declaration -> declaration.isStatic() == isStatic
                        && declaration.getNameAsString().equals(declaration.isAsterisk() ? owner : owner + "." + name));
    }

    private boolean meansSomethingElse(String name, String qualified) {
        return syntax.declares(name)
                || present.stream()
                        .filter(declaration -> !declaration.isAsterisk())
                        .anyMatch(declaration ->
                                declaration.getName().getIdentifier().equals(name)
                                        && !declaration.getNameAsString().equals(qualified));
    }
}
