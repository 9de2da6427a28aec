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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AcrossFilesTest extends Builds {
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

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aReleasedSidecarIsReadWhole(int format) throws IOException {
        List<String> stored = released(format)
                .lines()
                .skip(1)
                .map(line -> format == 1 && line.startsWith("method ") ? line + " true" : line)
                .toList();

        String written = SidecarFormat.write(SidecarFormat.read(released(format)));

        assertEquals(stored, written.lines().skip(1).toList());
    }

    @Test
    void everyKindOfStepAndActionOfTheReleasedFormatsIsStillKnown() {
        String steps = """
         CONSTANT SUM LENGTH SPARE SOME_NUMBER SOME_OBJECT TEXT NULL GLOBALS NEW NIL_MAP COPY_STRUCT LOAD STORE LOOKUP
         PUT INSERT PEEK TAKE CLEAR MAP_WRITE ALLOCATE RESLICE SPLICE GROW CARRY PARTS REF READ READ_AT WRITE ASSUME
         INVOKE""";
        String actions = """
         PARAMETER GLOBALS JOIN NEW ARRAY UNKNOWN COPY LOAD STORE VIEW POINTER APPEND SHIFT WRITE CLEAR READ COMPARE
         CALL RETURN LOCK UNLOCK WAIT NOTHING""";
        String text = "goslice-summary 2\nmethod A:#f() 0 false false\ntrace -1\n"
                + steps.replaceAll("(\\w+)\\s*", "$1 = 0\n")
                + "sketch A:#f() 0 true false f\n"
                + actions.replaceAll("(\\w+)\\s*", "- $1 = 0 > 0\n");

        assertEquals(text, SidecarFormat.write(SidecarFormat.read(text)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aReleasedSidecarStillGivesItsFindings(int format) throws IOException {
        Path helpers = Files.writeString(folder.resolve("Helpers.java"), Javac.text(HELPERS));
        Path account = Files.writeString(folder.resolve("Account.java"), Javac.text(ACCOUNT));
        Path user = Files.writeString(folder.resolve("User.java"), Javac.text(USER));
        assertTrue(javac(helpers.toString(), account.toString()).succeeded());
        Files.delete(helpers);
        Files.writeString(classes.resolve("Helpers.goslice"), released(format));

        Build build = javac(user.toString(), account.toString());

        Set<String> found = Pattern.compile("User.java:(\\d+): warning: \\[(\\w+)")
                .matcher(build.output())
                .results()
                .map(warning -> warning.group(1) + " " + warning.group(2))
                .collect(Collectors.toSet());
        assertEquals(Set.of("2 DiscardedAppend", "4 StaleAppend", "6 StaleAppend"), found, build.output());
    }

    @Test
    void aSidecarThatCannotBeReadNamesTheCause() {
        assertTrue(refusal("goslice-summary 3\n").contains("a newer goslice"));
        assertEquals("line 2 is damaged", refusal("goslice-summary 1\nSPLICE = 0 1"));
    }

    /** These files were written by releases, and must never be regenerated. */
    private static String released(int format) throws IOException {
        return Files.readString(Path.of("src/test/resources/sidecars/Helpers.v" + format + ".goslice"));
    }

    private static String refusal(String text) {
        return assertThrows(IllegalArgumentException.class, () -> SidecarFormat.read(text))
                .getMessage();
    }
}
