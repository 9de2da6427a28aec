package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.checker.summary.SidecarFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

class AcrossFilesTest {
    private static final JavaFileObject HELPERS = Javac.classWith("Helpers", """
            public static final LongSlice FROZEN = ints(1, 2);
            public static LongSlice with(LongSlice s, long v) { return append(s, v); }
            public static LongSlice without(LongSlice s, int i) { return appendAll(s.to(i), s.from(i + 1)); }
            public static GoSlice<Account> accounts() { return make(struct(Account.class), 2); }
            """);
    private static final JavaFileObject ACCOUNT =
            Javac.source("Account", "public class Account { long balance; void deposit() { balance++; } }");
    private static final JavaFileObject USER = Javac.classWith("User", """
            static void run(LongSlice s, LongSlice t, GoSlice<Account> accounts) {
                Helpers.with(s, 0); // want: DiscardedAppend
                var a = Helpers.with(s, 1);
                var b = Helpers.with(s, 2); // want: StaleAppend
                println(a, b, Helpers.with(Helpers.FROZEN, 1), Helpers.with(Helpers.FROZEN, 2));
                var rest = Helpers.without(t, 0); // want: StaleAppend
                println(rest, t);
                for (Account account : accounts) account.deposit(); // want: RangeCopyWrite
            }
            """);

    @Test
    void theOrderOfFilesMakesNoDifference() {
        List<JavaFileObject> files = new ArrayList<>(List.of(HELPERS, ACCOUNT, USER));
        Random random = new Random(1);
        for (int i = 0; i < 4; i++) {
            Collections.shuffle(files, random);
            assertEquals(Javac.wanted(USER), Javac.check(files).found(USER));
        }
    }

    @Test
    void summariesStandInForTheOtherFiles() {
        List<JavaFileObject> files = List.of(HELPERS, ACCOUNT, USER);
        CheckResult whole = Javac.check(files).result();

        CheckResult alone =
                Javac.check(files, Options.DEFAULTS, whole.summaries(), USER).result();

        assertEquals(whole.findings(), alone.findings());
        assertEquals(Map.of("User", whole.summaries().get("User")), alone.summaries());
    }

    @Test
    void everySummarySurvivesBeingWrittenAndRead() throws IOException {
        List<JavaFileObject> fixtures =
                FixturesTest.fixtures().stream().map(Javac::read).toList();
        Map<String, ClassSummary> summaries = Javac.check(fixtures).result().summaries();

        assertEquals(fixtures.size(), summaries.size());
        summaries.values().forEach(summary -> assertEquals(summary.text(), SidecarFormat.write(summary.facts())));
    }

    /** The file was written by the first release, and must never be regenerated. */
    @Test
    void aSidecarOfVersionOneStillGivesItsFindings() throws IOException {
        String stored = Files.readString(Path.of("src/test/resources/sidecars/Helpers.v1.goslice"));
        List<JavaFileObject> files = List.of(HELPERS, ACCOUNT, USER);
        Map<String, ClassSummary> known = Map.of(
                "Helpers",
                new ClassSummary(stored),
                "Account",
                Javac.check(files).result().summaries().get("Account"));

        assertEquals(
                Javac.wanted(USER),
                Javac.check(files, Options.DEFAULTS, known, USER).found(USER));
    }

    @Test
    void aSidecarThatCannotBeReadNamesTheCause() {
        assertTrue(refusal("goslice-summary 3\n").contains("a newer goslice"));
        assertEquals("line 2 is damaged", refusal("goslice-summary 1\nSPLICE = 0 1"));
    }

    private static String refusal(String text) {
        return assertThrows(IllegalArgumentException.class, () -> SidecarFormat.read(text))
                .getMessage();
    }
}
