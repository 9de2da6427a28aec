package dev.goslice.port.go;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A typed package, whose files are read when they are first asked for. */
public final class GoPackage {
    /** Where files and symbols come from. */
    public interface Source {
        GoFile file(GoPackage owner, int number);

        Optional<Symbol> lookup(GoPackage owner, String name);
    }

    /** The place of a package-level variable's initial value. */
    public record Initializer(int file, int offset) {}

    /** A name that is declared at the package's level. */
    public record Member(String name, Symbol.Kind kind) {}

    /**
     * @param named whether the user asked for it, rather than it being a dependency
     * @param bodiless whether only its signatures were checked
     * @param initializers in the order in which Go runs them
     */
    public record Listing(
            String path,
            String name,
            boolean standard,
            boolean named,
            boolean bodiless,
            List<Path> files,
            List<String> faults,
            List<Member> members,
            List<Initializer> initializers) {}

    private final Listing listing;
    private final Source source;
    private final List<GoPackage> imports = new ArrayList<>();
    private final Map<Integer, GoFile> files = new HashMap<>();
    private final Map<String, Optional<Symbol>> symbols = new HashMap<>();

    public GoPackage(Listing listing, Source source) {
        this.listing = listing;
        this.source = source;
    }

    public Listing listing() {
        return listing;
    }

    public String path() {
        return listing.path;
    }

    public String name() {
        return listing.name;
    }

    public List<GoPackage> imports() {
        return imports;
    }

    public GoFile file(int number) {
        return files.computeIfAbsent(number, key -> source.file(this, key));
    }

    public List<GoFile> files() {
        return IntStream.range(0, listing.files.size()).mapToObj(this::file).toList();
    }

    public boolean isTestFile(int number) {
        return listing.files.get(number).toString().endsWith("_test.go");
    }

    public Optional<Symbol> lookup(String name) {
        return symbols.computeIfAbsent(name, key -> source.lookup(this, key));
    }

    /** These packages and all that they import, each after its imports. */
    public static List<GoPackage> withImports(List<GoPackage> packages) {
        List<GoPackage> ordered = new ArrayList<>();
        packages.forEach(each -> each.addAfterImports(ordered));
        return ordered;
    }

    private void addAfterImports(List<GoPackage> ordered) {
        if (!ordered.contains(this)) {
            imports.forEach(imported -> imported.addAfterImports(ordered));
            ordered.add(this);
        }
    }

    @Override
    public String toString() {
        return path();
    }
}
