package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The generated functions see the capacities that their Go twins were recorded to see. */
class RecordedPlacementTest {
    private static final Path CASES = Path.of(System.getProperty("placement.folder", "src/test/resources/placement"));

    /** A function runs under each Go that changes its result, and under one in this many of the others. */
    private static final int SAMPLE = Integer.getInteger("placement.sample", 10);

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

    /** A line of a recording. A target that is too old for the function has null. */
    private record Row(String type, String name, @Nullable Recorded[] byTarget) {
        static Row parse(String line) {
            String[] columns = line.split("\t");
            Recorded[] byTarget = new Recorded[TARGETS.size()];
            for (int i = 1; i < columns.length; i++) {
                String[] parts = columns[i].split("[=:]");
                Recorded recorded =
                        new Recorded(parts[parts.length - 1], parts.length == 3 ? Integer.parseInt(parts[1]) : -1);
                Arrays.fill(byTarget, TARGETS.indexOf(parts[0]), byTarget.length, recorded);
            }
            // Old versions print no cost, so the next version's stands for it.
            for (int place = byTarget.length - 2; place >= 0; place--) {
                if (byTarget[place] != null && byTarget[place].cost() < 0) {
                    byTarget[place] = new Recorded(byTarget[place].capacities(), byTarget[place + 1].cost());
                }
            }
            return new Row(columns[0].split(" ")[0], columns[0].split(" ")[1], byTarget);
        }

        boolean changesAt(int place) {
            return place == 0
                    || byTarget[place - 1] == null
                    || !byTarget[place - 1].capacities().equals(byTarget[place].capacities());
        }
    }

    @TempDir
    Path folder;

    @Test
    void everyOriginAndUseAgreesWithInliningAndWithout() throws IOException, ReflectiveOperationException {
        Compiled plain = compile(PlacementCases.Suite.INLINED);
        Compiled notInlined = plain.copyTo(folder.resolve("not")).rewritten(new Optimizer.Settings(false, true));
        assertEquals("", differences(notInlined, PlacementCases.Suite.NOT_INLINED, 2448));
        assertEquals("", differences(plain.rewritten(), PlacementCases.Suite.INLINED, 2448));
    }

    @Test
    void helpersAgreeUnlessTheirCostIsAtTheEdgeOfTheBudget() throws IOException, ReflectiveOperationException {
        Compiled helpers = compile(PlacementCases.Suite.HELPERS).rewritten();
        assertEquals("", differences(helpers, PlacementCases.Suite.HELPERS, 1400));
    }

    private Compiled compile(PlacementCases.Suite suite) throws IOException {
        return Compiled.of(folder.resolve("plain"), new PlacementCases(CASES, suite).javaClasses(), "-g:none");
    }

    private static String differences(Compiled compiled, PlacementCases.Suite suite, int functions)
            throws IOException, ReflectiveOperationException {
        List<Row> rows = Files.readAllLines(CASES.resolve(suite.file())).stream()
                .map(Row::parse)
                .toList();
        assertEquals(functions, rows.size());
        StringBuilder differences = new StringBuilder();
        for (int place = 0; place < TARGETS.size(); place++) {
            String target = TARGETS.get(place);
            int atTheEdge = 0;
            try (URLClassLoader loader = compiled.load(target)) {
                for (int i = 0; i < rows.size(); i++) {
                    Row row = rows.get(i);
                    Recorded expected = row.byTarget()[place];
                    if (expected == null
                            || i % SAMPLE != place % SAMPLE && !row.changesAt(place)
                            || isKnown(suite, target, row.name())) {
                        continue;
                    }
                    String actual = Compiled.call(loader, "Of" + row.type(), row.name());
                    if (!actual.equals(expected.capacities()) && expected.isAtTheEdge(row.name())) {
                        atTheEdge++;
                    } else if (!actual.equals(expected.capacities())) {
                        differences.append("%s %s %s: Go %s, Java %s%n"
                                .formatted(target, row.type(), row.name(), expected, actual));
                    }
                }
            }
            if (atTheEdge > rows.size() / 200) {
                differences.append("%s: %d differ at the edge%n".formatted(target, atTheEdge));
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
}
