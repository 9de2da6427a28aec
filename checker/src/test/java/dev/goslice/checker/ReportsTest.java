package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.checker.finding.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** The public bugs of {@code testing/corpus/reports}, on which docs/checker.md quotes these counts. */
class ReportsTest {
    /** It appends to a parameter, with no thread in sight, as much correct code does. */
    private static final Set<String> KNOWN_MISSES = Set.of("FormColumns");

    /** The real project left this append as it was, and it does alias; the source says so. */
    private static final String BUG_THAT_WAS_LEFT = "NestedLabels TextStamper.java:30";

    /** The caller of the writer that keeps its argument: a copy at either end mends that bug. */
    private static final String OTHER_END = "LaterWriter Journal.java:19";

    @Test
    void findsTheBugsOnTheirMarkedLines() throws IOException {
        Set<String> missed = new TreeSet<>();
        Set<String> unmarked = new TreeSet<>();
        for (Path report : goBugs()) {
            List<JavaFileObject> files = sources(report.resolve("bug"));
            Javac.Run run = check(files);
            Set<String> wanted = new TreeSet<>();
            Set<String> found = new TreeSet<>();
            for (JavaFileObject file : files) {
                wanted.addAll(places(report, file, Javac.wanted(file)));
                found.addAll(places(report, file, run.found(file)));
            }
            if (!found.removeAll(wanted)) {
                missed.add(report.getFileName().toString());
            }
            unmarked.addAll(found);
            assertEachFileAloneGetsTheSame(files, run.result());
        }
        assertEquals(26, goBugs().size());
        assertEquals(KNOWN_MISSES, missed);
        assertEquals(Set.of(BUG_THAT_WAS_LEFT, OTHER_END), unmarked);
    }

    @Test
    void isQuietOnceTheyAreFixed() throws IOException {
        Set<String> found = new TreeSet<>();
        for (Path report : goBugs()) {
            List<JavaFileObject> files = sources(report.resolve("fixed"));
            Javac.Run run = check(files);
            for (JavaFileObject file : files) {
                found.addAll(places(report, file, run.found(file)));
            }
        }
        assertEquals(Set.of(BUG_THAT_WAS_LEFT), found);
    }

    /** As in an editor, which checks one file with the summaries of the others. */
    private static void assertEachFileAloneGetsTheSame(List<JavaFileObject> files, CheckResult whole) {
        Map<String, ClassSummary> known = whole.summaries();
        for (JavaFileObject file : files) {
            List<Finding> expected = new ArrayList<>(whole.findings());
            expected.removeIf(finding -> !finding.span().file().equals(file.toUri()));
            assertEquals(
                    expected,
                    Javac.check(files, Options.DEFAULTS, known, file).result().findings());
        }
    }

    private static Javac.Run check(List<JavaFileObject> files) {
        Javac.Run run = Javac.check(files);
        assertEquals(List.of(), run.errors());
        assertEquals(List.of(), run.result().notes());
        return run;
    }

    /** The rule after {@code want} is only a suggestion, so lines are compared. */
    private static List<String> places(Path report, JavaFileObject file, Set<String> linesAndRules) {
        return linesAndRules.stream()
                .map(mark -> report.getFileName() + " " + file.getName() + ":" + mark.split(" ")[0])
                .toList();
    }

    private static List<Path> goBugs() throws IOException {
        try (Stream<Path> reports = Files.list(Javac.ROOT.resolve("testing/corpus/reports"))) {
            return reports.filter(Files::isDirectory)
                    .filter(report -> !report.getFileName().toString().startsWith("Port"))
                    .sorted()
                    .toList();
        }
    }

    private static List<JavaFileObject> sources(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().map(Javac::read).toList();
        }
    }
}
