package dev.goslice.cli;

import static dev.goslice.cli.Invocation.goslice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code fix} keeps what correct programs print, and calls no program clean that it has only half mended. */
class FixOnCorpusTest {
    @TempDir
    Path folder;

    private int builds;

    @Test
    void correctProgramsPrintTheSame() throws Exception {
        List<Path> originals = Sources.corpusPrograms().stream()
                .filter(program -> program.getParent().getParent().endsWith("clean"))
                .toList();
        assertEquals(195, originals.size());
        copy(originals, folder);

        assertTrue(goslice("fix", folder).status() < 2);

        for (Path original : originals) {
            Path fixed = folder.resolve(original.getFileName());
            if (Files.mismatch(original, fixed) >= 0) {
                assertEquals(Files.readString(original.resolveSibling("expected.txt")), run(List.of(fixed)));
            }
        }
    }

    @Test
    void codeThatReliesOnWhatLooksLikeABugPrintsTheSame() throws Exception {
        List<Path> original = List.of(Sources.ROOT.resolve("cli/src/test/resources/Deliberate.java"));
        List<Path> fixed = copy(original, folder);

        goslice("fix", folder).exitedWith(1);

        assertEquals(run(original), run(fixed));
    }

    @Test
    void theSamplesStayAsTheyAre() {
        Invocation fix = goslice("fix", "--diff", Sources.ROOT.resolve("samples/src/main/java"));
        assertTrue(fix.status() < 2, fix.err());
        assertEquals("", fix.out());
    }

    @Test
    void buggyProgramsPrintWhatWasIntendedOrAreStillReported() throws Exception {
        Properties intended = new Properties();
        try (InputStream resource = getClass().getResourceAsStream("/intended.properties")) {
            intended.load(resource);
        }
        List<Path> programs = copy(
                Sources.corpusPrograms().stream()
                        .filter(program -> intended.containsKey(nameOf(program)))
                        .toList(),
                folder.resolve("sources"));
        assertEquals(intended.size(), programs.size());

        String left = goslice("fix", folder).exitedWith(1).err();

        assertEquals("", goslice("fix", "--diff", folder).out());
        Path classes = folder.resolve("classes");
        Sources.build(programs, classes);
        List<String> cured = new ArrayList<>();
        for (Path program : programs) {
            if (!left.contains(program + ":")) {
                String name = nameOf(program);
                Invocation run = Invocation.finish(Invocation.start(classes, name), "");
                assertEquals(intended.getProperty(name) + "\n", run.out(), name);
                cured.add(name);
            }
        }
        assertEquals(16, cured.size(), cured.toString());
    }

    @Test
    void theRemediesOfPublicBugsPrintTheSame() throws Exception {
        for (Path report : Sources.reports()) {
            List<Path> originals = withDemo(report, Sources.under(report.resolve("fixed")));
            Path copies = folder.resolve(report.getFileName());
            List<Path> fixed = copy(originals, copies);

            Invocation fix = goslice("fix", copies);

            assertTrue(fix.status() < 2, fix.err());
            if (!fix.out().isEmpty()) {
                assertEquals(run(originals), run(fixed), report.toString());
            }
        }
    }

    @Test
    void aPublicBugThatFixCallsCleanIsGone() throws Exception {
        for (Path report : Sources.reports()) {
            Path copies = folder.resolve(report.getFileName());
            List<Path> mended = copy(Sources.under(report.resolve("bug")), copies);

            Invocation fix = goslice("fix", copies);

            if (fix.status() == 0 && !fix.out().isEmpty()) {
                String right = run(withDemo(report, Sources.under(report.resolve("fixed"))));
                assertEquals(right, run(withDemo(report, mended)), report.toString());
            }
        }
    }

    private static List<Path> withDemo(Path report, List<Path> library) {
        return Stream.concat(Stream.of(report.resolve("Demo.java")), library.stream())
                .toList();
    }

    private static List<Path> copy(List<Path> files, Path target) throws IOException {
        Files.createDirectories(target);
        List<Path> copies = new ArrayList<>();
        for (Path file : files) {
            copies.add(Files.copy(file, target.resolve(file.getFileName())));
        }
        return copies;
    }

    /** The first file has the main method. */
    private String run(List<Path> sources) throws IOException, InterruptedException {
        Path classes = folder.resolve(".classes" + builds++);
        Sources.build(sources, classes);
        return Invocation.finish(Invocation.start(classes, nameOf(sources.get(0))), "")
                .exitedWith(0)
                .out();
    }

    private static String nameOf(Path program) {
        return program.getFileName().toString().replace(".java", "");
    }
}
