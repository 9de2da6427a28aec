package dev.goslice.port.project;

import dev.goslice.port.go.Constant;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The files that a package's tests read. Go runs tests in the package's folder, and so must the project. */
final class TestData {
    private static final String ROOT = "src/test/data";

    private TestData() {}

    /** The folder of the project that stands for the package's own. */
    static String folder(GoPackage owner) {
        return ROOT + "/" + owner.path().replaceFirst("_test$", "").replaceAll("[^\\w./-]", "_");
    }

    /**
     * The testdata folder, and the files that the tests' string constants name, keyed by their paths in the project.
     */
    static Map<Path, Path> files(GoPackage owner) throws IOException {
        Set<String> names = new TreeSet<>(Set.of("testdata"));
        for (GoFile file : owner.files()) {
            file.declarations().stream()
                    .filter(each -> file.isTest())
                    .forEach(declaration -> declaration.walk(node -> {
                        if (node.constant() instanceof Constant.Text text
                                && text.bytes().matches("(\\.\\.?/){0,3}\\w[\\w./-]{0,200}")) {
                            names.add(text.bytes());
                        }
                        return true;
                    }));
        }
        Path first = owner.file(0).path();
        Map<Path, Path> files = new TreeMap<>();
        for (String name : names) {
            Path source = first.resolveSibling(name);
            Path copy = Path.of(folder(owner), name).normalize();
            if (copy.startsWith(ROOT)
                    && (Files.isRegularFile(source) || name.contains("testdata") && Files.isDirectory(source))) {
                try (Stream<Path> all = Files.walk(source)) {
                    all.filter(Files::isRegularFile)
                            .forEach(each -> files.put(copy.resolve(source.relativize(each)), each));
                }
            }
        }
        return files;
    }
}
