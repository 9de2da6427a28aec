package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorpusTest {
    /**
     * In this order: a slice inside an exception is not followed; zeros in a sliding window pass for its initial content;
     * a map must be nil on every path; a field's local copy that is extended and then read looks deliberate; and a
     * helper's loop is summarised for too few rounds to overtake the reader.
     */
    private static final Set<String> KNOWN_MISSES = Set.of(
            "ValidationPaths.java",
            "FastestPing.java",
            "StrikeCounters.java",
            "RecipeTokenLookahead.java",
            "KnittingChartRuns.java");

    /** Both sort by appending to {@code s[:0]} and return nothing, which looks like a filter that forgot its result. */
    private static final Set<String> KNOWN_FALSE_ALARMS = Set.of("CloakroomTagSort.java", "RaffleStubRadix.java");

    @ParameterizedTest
    @CsvSource({
        "DiscardedAppend, 39, 27",
        "EmptyCopy, 2, 1",
        "MakeThenAppend, 12, 14",
        "NilMapWrite, 1, 1",
        "RangeCopyWrite, 10, 11",
        "StaleAlias, 19, 18",
        "StaleAppend, 105, 123"
    })
    void agreesWithTheLabelsExceptWhereKnown(String rule, int bugs, int clean) throws IOException {
        List<JavaFileObject> programs =
                programs(Javac.ROOT.resolve("testing/corpus").resolve(rule));
        assertEquals(bugs + clean, programs.size());
        assertEquals(
                bugs,
                programs.stream().filter(file -> !Javac.wanted(file).isEmpty()).count());

        Javac.Run run = Javac.check(programs);

        assertEquals(List.of(), run.errors());
        assertEquals(List.of(), run.result().notes());
        List<String> wrong = new ArrayList<>();
        for (JavaFileObject program : programs) {
            Set<String> wanted = Javac.wanted(program);
            Set<String> found = run.found(program);
            boolean missed = !wanted.isEmpty() && Collections.disjoint(wanted, found);
            boolean falseAlarm = !wanted.containsAll(found);
            if (falseAlarm != KNOWN_FALSE_ALARMS.contains(program.getName())
                    || missed != KNOWN_MISSES.contains(program.getName())) {
                wrong.add(program.getName() + ": wanted one of " + wanted + ", found " + found);
            }
        }
        assertTrue(wrong.isEmpty(), String.join("\n", wrong));
    }

    private static List<JavaFileObject> programs(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .map(Javac::read)
                    .toList();
        }
    }
}
