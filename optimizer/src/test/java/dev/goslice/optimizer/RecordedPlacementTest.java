package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The generated functions see the capacities that their Go twins were recorded to see. */
class RecordedPlacementTest {
    private static final Path CASES = Path.of(System.getProperty("placement.folder", "src/test/resources/placement"));

    /** In the order of the recordings. */
    private static final List<String> TARGETS = Stream.concat(
                    IntStream.rangeClosed(8, 26).mapToObj(minor -> "1." + minor + "/amd64"), Stream.of("1.26/386"))
            .toList();

    /** One function's capacities under one Go, and its helper's cost there or else -1. */
    private record Recorded(String capacities, int cost) {
        /** Near a budget, an estimate of the cost may fall on the other side of it. */
        boolean isAtTheEdge(String function) {
            return cost >= 60 && cost <= 100 || function.contains("_closure") && cost >= 140 && cost <= 180;
        }
    }

    @TempDir
    Path folder;

    @Test
    void everyOriginAndUseAgreesWithInliningAndWithout() throws IOException, ReflectiveOperationException {
        Compiled plain = compile(PlacementCases.Suite.INLINED);
        Compiled notInlined = plain.copyTo(folder.resolve("not")).rewritten(new Optimizer.Settings(false, true));
        assertEquals("", differences(notInlined, PlacementCases.Suite.NOT_INLINED, 2000));
        assertEquals("", differences(plain.rewritten(), PlacementCases.Suite.INLINED, 2000));
    }

    @Test
    void helpersAgreeUnlessTheirCostIsAtTheEdgeOfTheBudget() throws IOException, ReflectiveOperationException {
        Compiled helpers = compile(PlacementCases.Suite.HELPERS).rewritten();
        assertEquals("", differences(helpers, PlacementCases.Suite.HELPERS, 1300));
    }

    private Compiled compile(PlacementCases.Suite suite) throws IOException {
        return Compiled.of(folder.resolve("plain"), new PlacementCases(CASES, suite).javaClasses(), "-g:none");
    }

    private static String differences(Compiled compiled, PlacementCases.Suite suite, int least)
            throws IOException, ReflectiveOperationException {
        List<String> lines = Files.readAllLines(CASES.resolve(suite.file()));
        StringBuilder differences = new StringBuilder();
        for (String target : TARGETS) {
            int compared = 0;
            int atTheEdge = 0;
            try (URLClassLoader loader = compiled.load(target)) {
                for (String line : lines) {
                    List<String> columns = List.of(line.split("\t"));
                    Recorded expected = recordedFor(target, columns.subList(1, columns.size()));
                    String[] name = columns.get(0).split(" ");
                    String actual = expected == null ? "" : Compiled.call(loader, "Of" + name[0], name[1]);
                    compared += expected == null ? 0 : 1;
                    if (expected != null && !actual.equals(expected.capacities()) && !isKnown(suite, target, name[1])) {
                        if (expected.isAtTheEdge(name[1])) {
                            atTheEdge++;
                        } else {
                            differences.append(
                                    "%s %s: Go %s, Java %s%n".formatted(target, columns.get(0), expected, actual));
                        }
                    }
                }
            }
            assertTrue(compared >= least, compared + " functions under " + target);
            if (atTheEdge > compared / 100) {
                differences.append("%s: %d of %d differ at the edge%n".formatted(target, atTheEdge, compared));
            }
        }
        return differences.toString();
    }

    /** The differences that docs/placement.md lists. */
    private static boolean isKnown(PlacementCases.Suite suite, String target, String function) {
        boolean inlined = suite == PlacementCases.Suite.INLINED;
        return inlined && function.matches("variable_(bytesNewBufferString|conversionAsFunction)")
                || target.endsWith("386")
                        && (function.matches("variable_bytes((Contains|Count|Index|Split|Cut)Second|ReplaceOld)")
                                || inlined && function.matches("loop_slices(Sort|Repeat).*"));
    }

    /** The last entry up to the target, or null if the function needs a newer Go. */
    private static @Nullable Recorded recordedFor(String target, List<String> entries) {
        Recorded recorded = null;
        for (String entry : entries) {
            String[] parts = entry.split("[=:]");
            if (TARGETS.indexOf(parts[0]) <= TARGETS.indexOf(target)) {
                recorded = new Recorded(parts[parts.length - 1], parts.length == 3 ? Integer.parseInt(parts[1]) : -1);
            }
        }
        return recorded;
    }
}
