package dev.goslice.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.goslice.cli.Sources;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server checks one file at a time, and must still come to what javac reports for all of them together. */
class EditorEqualsBuildTest {
    @TempDir
    Path folder;

    @Test
    void onTheCorpus() throws Exception {
        List<Path> files = new ArrayList<>();
        for (Path program : Sources.corpusPrograms()) {
            files.add(Files.copy(program, folder.resolve(program.getFileName())));
        }
        List<String> fromBuild = build(files);
        assertFalse(fromBuild.isEmpty());
        try (Editor editor = new Editor(folder, Map.of())) {
            awaitShown(fromBuild, editor);
            // Opening a file checks it again on its own.
            for (int i = 0; i < files.size(); i += 4) {
                editor.open(files.get(i), Files.readString(files.get(i)));
            }
            awaitShown(fromBuild, editor);
        }
    }

    /** Only the files that the remedy touches are opened, so the findings in the others have to follow. */
    @Test
    void whilePublicBugsAreMendedAndBroughtBack() throws Exception {
        List<Path> buggy = new ArrayList<>();
        List<Path> mended = new ArrayList<>();
        Map<Path, String> edits = new LinkedHashMap<>();
        for (Path report : Sources.reports()) {
            for (Path bug : Sources.under(report.resolve("bug"))) {
                Path fixed = report.resolve("fixed").resolve(bug.getFileName());
                Path name = report.getFileName().resolve(bug.getFileName());
                Path file = Sources.write(folder.resolve(name), textOf(bug, report));
                buggy.add(file);
                mended.add(Sources.write(folder.resolve(".mended").resolve(name), textOf(fixed, report)));
                if (Files.mismatch(bug, fixed) >= 0) {
                    edits.put(file, textOf(fixed, report));
                }
            }
        }
        List<String> withBugs = build(buggy);
        List<String> withRemedies = build(mended);
        try (Editor editor = new Editor(folder, Map.of())) {
            awaitShown(withBugs, editor);
            for (Map.Entry<Path, String> edit : edits.entrySet()) {
                editor.open(edit.getKey(), edit.getValue());
            }
            awaitShown(withRemedies, editor);
            for (Path file : edits.keySet()) {
                editor.replace(file, Files.readString(file));
            }
            awaitShown(withBugs, editor);
        }
    }

    @Test
    void whileOneFileDecidesASlipInAnother() throws Exception {
        String header = "import static dev.goslice.Go.*; import dev.goslice.*; ";
        String asValue = header + "class Types { Object type = struct(Point.class); }";
        String asPointer = header + "class Types { Object type = pointerTo(Point.class); }";
        List<Path> files = List.of(
                Sources.write(folder.resolve("Types.java"), asValue),
                Sources.write(folder.resolve("Point.java"), "class Point { long x; void move() { x++; } }"),
                Sources.write(
                        folder.resolve("Walk.java"),
                        header + "class Walk { void step(Point at) { Point old = at; at.move(); println(old.x); } }"));
        List<String> fromBuild = build(files);
        assertEquals(1, fromBuild.size());
        try (Editor editor = new Editor(folder, Map.of())) {
            awaitShown(fromBuild, editor);
            editor.open(files.get(0), asPointer);
            awaitShown(List.of(), editor);
            editor.replace(files.get(0), asValue);
            awaitShown(fromBuild, editor);
        }
    }

    /** Several cases have classes of one name, so each gets packages of its own. */
    private static String textOf(Path source, Path report) throws IOException {
        return Files.readString(source)
                .replaceAll(
                        "(?m)^(package|import(?: static)?+) (?!java\\.|dev\\.)",
                        "$1 " + report.getFileName() + "Case.");
    }

    private List<String> build(List<Path> files) throws IOException {
        return Sources.build(files, Files.createTempDirectory(folder, ".classes")).stream()
                .filter(d -> d.getSource() != null && d.getMessage(Locale.ROOT).startsWith("["))
                .map(d -> describe(d.getSource().toUri(), d.getLineNumber(), d.getMessage(Locale.ROOT)))
                .sorted()
                .toList();
    }

    private static void awaitShown(List<String> expected, Editor editor) throws InterruptedException {
        for (int i = 0; i < 1200 && !expected.equals(shown(editor)); i++) {
            Thread.sleep(50);
        }
        assertEquals(String.join("\n", expected), String.join("\n", shown(editor)));
    }

    private static List<String> shown(Editor editor) {
        return editor.shown.entrySet().stream()
                .flatMap(file -> file.getValue().stream()
                        .map(d -> describe(
                                URI.create(file.getKey()),
                                d.getRange().getStart().getLine() + 1,
                                "[" + d.getCode().getLeft() + "] "
                                        + d.getMessage().getLeft())))
                .sorted()
                .toList();
    }

    private static String describe(URI file, long line, String message) {
        return Path.of(file).getFileName() + ":" + line + " " + message;
    }
}
