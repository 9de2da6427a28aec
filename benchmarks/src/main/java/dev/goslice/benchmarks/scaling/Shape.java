package dev.goslice.benchmarks.scaling;

import dev.goslice.benchmarks.CodeBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sources that grow in one direction. They call {@code s.append(x)}, which costs javac least and so hides least. */
enum Shape {
    LINES("file of about 1,000 lines", 1) {
        @Override
        List<Path> write(Path folder, int size) throws IOException {
            return CodeBase.write(folder, size);
        }
    },
    METHODS("methods", 200) {
        @Override
        List<Path> write(Path folder, int size) throws IOException {
            return oneClass(folder, repeat(size, """
                    static LongSlice above%1$s(LongSlice values) {
                        LongSlice kept = nil(INT);
                        for (long value : values) {
                            if (value > %1$s) {
                                kept = kept.append(value);
                            }
                        }
                        return kept;
                    }
                    """));
        }
    },
    DEPTH("levels of calls", 200) {
        @Override
        List<Path> write(Path folder, int size) throws IOException {
            return oneClass(
                    folder, "static LongSlice level0(LongSlice path, long x) { return path; }" + repeat(size, """
                    static LongSlice level%2$s(LongSlice path, long x) {
                        if (x > %1$s) {
                            path = path.append(x);
                        }
                        return level%1$s(path, x + 1);
                    }
                    """));
        }
    },
    LENGTH("steps in one method", 30) {
        @Override
        List<Path> write(Path folder, int size) throws IOException {
            return oneClass(
                    folder, "static LongSlice build(LongSlice all, long x) {" + repeat(size, """
                    if (x > %1$s) {
                        LongSlice part = make(INT, 0, 4);
                        for (int i = 0; i < x; i++) {
                            part = part.append(i);
                        }
                        all = all.appendAll(part);
                    }
                    """) + "return all; }");
        }
    };

    final String units;
    final int usual;

    Shape(String units, int usual) {
        this.units = units;
        this.usual = usual;
    }

    abstract List<Path> write(Path folder, int size) throws IOException;

    /** Fills in each copy's number, and the next one's. */
    private static String repeat(int copies, String template) {
        return IntStream.range(0, copies)
                .mapToObj(i -> template.formatted(i, i + 1))
                .collect(Collectors.joining());
    }

    private static List<Path> oneClass(Path folder, String members) throws IOException {
        String text = "import static dev.goslice.Go.*;\nimport dev.goslice.*;\nclass Generated {\n" + members + "}\n";
        return List.of(Files.writeString(Files.createDirectories(folder).resolve("Generated.java"), text));
    }
}
