package dev.goslice.cli;

import static dev.goslice.cli.Invocation.goslice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.checker.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
    @Test
    void listsTheRulesAndShowsTheirPages() {
        assertEquals(Rules.all().size(), goslice("explain").out().lines().count());
        assertEquals(new Invocation(0, Rules.page("StaleAppend"), ""), goslice("explain", "staleappend"));
        goslice("explain", "Stale").refused("StaleAppend");
    }

    @Test
    void showsEachStepOfGrowth() {
        assertEquals(
                """
                len 64 + 1 = 65, cap 64; an element has 8 bytes and holds pointers

                                Go 1.8-1.21       Go 1.22-1.26
                formula         2 * cap           2 * cap
                wanted cap      128               128
                bytes           1024              1024
                malloc header   0                 8
                block           size class 1024   size class 1152
                usable bytes    1024              1144
                new cap         128               143
                """, goslice("explain", "growth", "*int", 64, 64).exitedWith(0).out());
    }

    /** The capacities are those that real Go gives. */
    @ParameterizedTest
    @CsvSource({
        "int64 0 0 3, Go 1.8-1.15 Go 1.16-1.26, 4 3",
        "int64 512 512, Go 1.8-1.17 Go 1.18-1.26, 1024 848",
        "[2]int32 512 512, Go 1.8-1.17 Go 1.18-1.26, 1024 848",
        "8p 64 64, Go 1.8-1.21 Go 1.22-1.26, 128 143",
    })
    void hasAColumnForEachDistinctVersion(String arguments, String headings, String capacities) {
        List<String> lines = goslice((Object[]) ("explain growth " + arguments).split(" "))
                .out()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
        assertTrue(lines.containsAll(List.of(headings, "new cap " + capacities)), lines.toString());
    }

    @Test
    void growthThatNeedsNoTableAndGrowthThatCannotBe() {
        assertTrue(goslice("explain", "growth", "byte", 1, 4, 3).out().contains("cap stays 4"));
        assertTrue(goslice("explain", "growth", "struct{}", 4, 4, 3).out().contains("new cap is 7"));
        assertTrue(goslice("explain", "growth", "--arch", "386", "string", 1, 1)
                .out()
                .contains("has 8 bytes"));
        goslice("explain", "growth", "byte", 5, 4).refused("LEN <= CAP");
        goslice("explain", "growth", "byte", 4, 4, Long.MAX_VALUE).refused("at most");
        goslice("explain", "growth", "Point", 4, 4).refused("unknown element type 'Point'");
    }

    @Test
    void showsWhatEscapesInAFile(@TempDir Path folder) throws IOException {
        Path file = Sources.write(folder.resolve("Escape.java"), Sources.program("Escape", """
                ByteSlice printed = fromString(args[0]);
                println(printed);"""));
        String said = goslice("explain", file).exitedWith(0).out();
        assertTrue(said.lines().anyMatch(line -> line.startsWith(file + ":7: ") && line.contains("escapes")), said);
    }
}
