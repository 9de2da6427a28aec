package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The generated functions see the capacities that their Go twins were recorded to see. */
class RecordedPlacementTest {
    private static final Path CASES = Path.of("src/test/resources/placement");

    /** On 386 Go's search functions are not in assembly, so it knows that they do not write to what they look for. */
    private static final List<String> DIFFERENT_ON_386 = List.of(
            "variable_bytesContainsSecond",
            "variable_bytesCountSecond",
            "variable_bytesIndexSecond",
            "variable_bytesSplitSecond",
            "variable_bytesCutSecond",
            "variable_bytesReplaceOld");

    private static Compiled compiled;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        compiled = Compiled.of(folder, new PlacementCases(CASES).javaClasses(), "-g:none")
                .rewritten(new Optimizer.Settings(false, true));
    }

    /** In the order of the recording. */
    static List<String> targets() {
        Stream<String> versions =
                IntStream.rangeClosed(8, 26).filter(minor -> minor != 9).mapToObj(minor -> "1." + minor + "/amd64");
        return Stream.concat(versions, Stream.of("1.26/386")).toList();
    }

    @ParameterizedTest
    @MethodSource("targets")
    void seesGosCapacities(String target) throws IOException, ReflectiveOperationException {
        List<String> differences = new ArrayList<>();
        int compared = 0;
        try (URLClassLoader loader = compiled.load(target)) {
            for (String line : Files.readAllLines(CASES.resolve("recorded.tsv"))) {
                List<String> columns = List.of(line.split("\t"));
                String expected = recordedFor(target, columns.subList(1, columns.size()));
                if (expected != null) {
                    String[] name = columns.get(0).split(" ");
                    String actual = Compiled.call(loader, "Of" + name[0], name[1]);
                    compared++;
                    boolean known = target.endsWith("386") && DIFFERENT_ON_386.contains(name[1]);
                    if (actual.equals(expected) == known) {
                        differences.add(columns.get(0) + ": Go " + expected + ", Java " + actual);
                    }
                }
            }
        }
        assertEquals("", String.join("\n", differences));
        assertTrue(compared >= 2000, compared + " functions");
    }

    /** The last entry up to the target, or null if the function needs a newer Go. */
    private static @Nullable String recordedFor(String target, List<String> entries) {
        List<String> order = targets();
        String capacities = null;
        for (String entry : entries) {
            String[] parts = entry.split("=", 2);
            if (order.indexOf(parts[0]) <= order.indexOf(target)) {
                capacities = parts[1];
            }
        }
        return capacities;
    }
}
