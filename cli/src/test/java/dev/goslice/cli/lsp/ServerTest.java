package dev.goslice.cli.lsp;

import static dev.goslice.cli.Sources.CALLER;
import static dev.goslice.cli.Sources.FORK;
import static dev.goslice.cli.Sources.HELPER;
import static dev.goslice.cli.Sources.LOST;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.checker.Rules;
import dev.goslice.cli.Sources;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerTest {
    private static final String COPYING_HELPER = HELPER.replace("s.append", "Slices.clip(s).append");

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Sources.write(folder.resolve(name), text);
    }

    private Editor editor() throws IOException {
        return new Editor(folder, Map.of());
    }

    private static Range range(int line, int start, int end) {
        return new Range(new Position(line, start), new Position(line, end));
    }

    private static List<String> codes(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(d -> d.getCode().getLeft()).toList();
    }

    @Test
    void aDiagnosticHasItsPlaceTheOtherLineAndTheRulesPage() throws Exception {
        String text = FORK.replace("        LongSlice b =", "\t/*\ud83c\udf70*/LongSlice b =")
                .replace("\n", "\r\n");
        try (Editor editor = editor()) {
            Diagnostic found = editor.open(folder.resolve("never saved \u00e9/Fork.java"), text)
                    .get(0);
            assertEquals("StaleAppend", found.getCode().getLeft());
            assertEquals(range(8, 21, 36), found.getRange());
            assertTrue(found.getRelatedInformation().stream()
                    .anyMatch(other -> other.getLocation().getRange().getStart().getLine() == 7));
            assertEquals(
                    Rules.page("StaleAppend"),
                    Files.readString(
                            Path.of(URI.create(found.getCodeDescription().getHref()))));
        }
    }

    @Test
    void aQuickFixRemovesItsFinding() throws Exception {
        Path file = folder.resolve("Lost.java");
        try (Editor editor = editor()) {
            editor.open(
                    file,
                    LOST.replace("        append", "\t/*\ud83c\udf70*/append").replace("\n", "\r\n"));
            assertEquals(List.of(), editor.quickFixes(file, 6));
            CodeAction fix = editor.quickFixes(file, 7).get(0);
            assertTrue(fix.getIsPreferred());
            TextDocumentEdit edit = fix.getEdit().getDocumentChanges().get(0).getLeft();
            assertEquals(new VersionedTextDocumentIdentifier(Editor.uri(file), 1), edit.getTextDocument());
            assertEquals(List.of(Either.forLeft(new TextEdit(range(7, 7, 7), "s = "))), edit.getEdits());
            editor.type(file, new TextDocumentContentChangeEvent(range(7, 7, 7), "s = "));
            assertEquals(List.of(), editor.awaitLatest(file));

            editor.replace(file, LOST.replace("LongSlice s", "final LongSlice s"));
            assertEquals(List.of(), editor.quickFixes(file, 7));
        }
    }

    @Test
    void reportsDespiteOtherErrors() throws Exception {
        Path file = folder.resolve("Fork.java");
        try (Editor editor = editor()) {
            editor.open(file, "");
            for (String broken : List.of(
                    "import com.example.Missing;\n" + FORK.replace("println(a, b);", "println(a, b); Missing.call();"),
                    FORK.replace("println(a, b);", "println(a, b); int i = \"text\";"),
                    FORK.replace("println(a, b);", "println(a, b);\nargs."),
                    FORK.replace("class Fork {", "class Fork { void halfTyped() { int i = ; }"))) {
                assertEquals(List.of("StaleAppend"), codes(editor.replace(file, broken)), broken);
            }
        }
    }

    @Test
    void anUnsavedEditReachesCallersThroughClosedFiles() throws Exception {
        Path helper = write("lib/Helper.java", HELPER);
        write("lib/Relay.java", HELPER.replace("Helper", "Relay").replace("s.append(v)", "Helper.with(s, v)"));
        Path caller = write("Caller.java", CALLER.replace("Helper", "Relay"));
        try (Editor editor = editor()) {
            editor.awaitCount(caller, 1);
            assertEquals(List.of("StaleAppend"), codes(editor.open(caller, Files.readString(caller))));
            editor.open(helper, COPYING_HELPER);
            editor.awaitCount(caller, 0);
            editor.closeFile(helper);
            editor.awaitCount(caller, 1);
        }
    }

    @Test
    void anEditOfACallerReachesTheClosedFileThatItCalls() throws Exception {
        String imports = "import static dev.goslice.Go.*; import dev.goslice.*;\n";
        Path log = write("Log.java", imports + """
                class Log {
                    GoSlice<String> lines = nil(STRING);
                    void add(String line) { lines = append(lines, line); }
                }
                """);
        String inTurn = imports + """
                class Jobs {
                    static void run(Log log, GoSlice<String> jobs) { for (String job : jobs) log.add(job); }
                }
                """;
        Path jobs = write("Jobs.java", inTurn);
        try (Editor editor = editor()) {
            assertEquals(List.of(), editor.open(jobs, inTurn));
            editor.replace(jobs, inTurn.replace("log.add(job)", "go(() -> log.add(job))"));
            assertEquals(List.of("ConcurrentAppend"), codes(editor.awaitCount(log, 1)));
            editor.replace(jobs, inTurn);
            editor.awaitCount(log, 0);
        }
    }

    @Test
    void anEditOfAnImplementationReachesTheCallersOfItsInterface() throws Exception {
        String imports = "import static dev.goslice.Go.*; import dev.goslice.*;\n";
        write("Step.java", imports + "interface Step { LongSlice after(LongSlice s); String name(); }");
        Path plan = write("Plan.java", imports + """
                class Plan {
                    static void run(Step step, LongSlice s) { println(step.after(s), step.after(s)); }
                }
                """);
        String copying = imports + """
                class Up implements Step {
                    public LongSlice after(LongSlice s) { return append(Slices.clip(s), 1); }
                    public String name() { return "up"; }
                }
                """;
        Path up = write("Up.java", copying);
        try (Editor editor = editor()) {
            editor.open(up, copying);
            editor.replace(up, copying.replace("Slices.clip(s)", "s"));
            assertEquals(List.of("StaleAppend"), codes(editor.awaitCount(plan, 1)));
        }
    }

    @Test
    void followsFilesAndFoldersThatChangeOnDisk() throws Exception {
        Path caller = write("Caller.java", CALLER);
        try (Editor editor = editor()) {
            assertEquals(List.of(), editor.open(caller, CALLER));
            Path helper = write("lib/Helper.java", HELPER);
            Path lost = write("lib/Lost.java", LOST);
            editor.noticeOnDisk(helper.getParent(), FileChangeType.Created);
            editor.awaitCount(caller, 1);
            editor.awaitCount(lost, 1);
            write("lib/Helper.java", COPYING_HELPER);
            editor.noticeOnDisk(helper, FileChangeType.Changed);
            editor.awaitCount(caller, 0);
            Files.delete(lost);
            editor.noticeOnDisk(lost, FileChangeType.Deleted);
            editor.awaitCount(lost, 0);
        }
    }

    @Test
    void honoursTheClassPathSeveritiesAndSuppressions() throws Exception {
        Sources.build(List.of(write(".library/Helper.java", HELPER)), folder.resolve("classes"));
        Path caller = write("Caller.java", CALLER);
        Map<String, Object> options =
                Map.of("classpath", List.of("classes"), "settings", Map.of("StaleAppend", "error"));
        try (Editor editor = new Editor(folder, options)) {
            assertEquals(
                    DiagnosticSeverity.Error, editor.open(caller, CALLER).get(0).getSeverity());
            String suppressed = CALLER.replace("public class", "@SuppressWarnings(\"StaleAppend\") class");
            assertEquals(List.of(), editor.replace(caller, suppressed));
            assertEquals(1, editor.replace(caller, CALLER).size());

            configure(editor, "StaleApend");
            assertTrue(editor.alerts.poll(60, SECONDS).contains("StaleAppend"));
            configure(editor, "StaleAppend");
            editor.awaitCount(caller, 0);
        }
    }

    private static void configure(Editor editor, String ruleToTurnOff) {
        Map<String, Object> goslice = Map.of("classpath", List.of("classes"), "settings", Map.of(ruleToTurnOff, "off"));
        editor.server
                .getWorkspaceService()
                .didChangeConfiguration(new DidChangeConfigurationParams(Map.of("goslice", goslice)));
    }

    @Test
    void dropsOutdatedWork() throws Exception {
        Path file = folder.resolve("Fork.java");
        try (Editor editor = editor()) {
            editor.open(file, LOST);
            for (int i = 0; i < 200; i++) {
                editor.type(file, new TextDocumentContentChangeEvent(LOST + "// " + i));
            }
            assertEquals(List.of("StaleAppend"), codes(editor.replace(file, FORK)));
            assertTrue(editor.publications.get() < 100, editor.publications + " checks for 200 edits");
        }
    }

    @Test
    void aFixForCodeThatMayBeMeantIsOfferedButNotPreferred() throws Exception {
        Path file = folder.resolve("Zeros.java");
        try (Editor editor = editor()) {
            editor.open(file, Sources.program("Zeros", """
                    LongSlice s = make(INT, args.length);
                    for (String arg : args) s = append(s, arg.length());
                    println(s);"""));
            assertFalse(editor.quickFixes(file, 6).get(0).getIsPreferred());
        }
    }

    @Test
    void aFileThatIsReachedThroughALinkIsOneFile() throws Exception {
        Path inFolder = write("project/src/Lost.java", LOST);
        Path outside = write("elsewhere/Fork.java", FORK);
        Path toFolder = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("project"));
        Path toOutside = Files.createSymbolicLink(folder.resolve("project/shared"), outside.getParent());
        for (Path root : List.of(folder.resolve("project"), toFolder)) {
            Path lost = root.resolve("src/Lost.java");
            Path fork = root.resolve("shared/Fork.java");
            Path alias = lost.equals(inFolder) ? toFolder.resolve("src/Lost.java") : inFolder;
            try (Editor editor = new Editor(root, Map.of())) {
                editor.awaitCount(lost, 1);
                editor.awaitCount(fork, 1);
                assertEquals(List.of(), editor.open(alias, LOST.replace("append(", "s = append(")));
                editor.awaitCount(lost, 0);
                editor.closeFile(alias);
                editor.awaitCount(alias, 1);

                Files.writeString(outside, "");
                editor.noticeOnDisk(outside, FileChangeType.Changed);
                editor.awaitCount(fork, 0);
                Files.writeString(outside, FORK);
                editor.noticeOnDisk(fork, FileChangeType.Changed);
                editor.awaitCount(fork, 1);
                Files.delete(toOutside);
                editor.noticeOnDisk(fork.getParent(), FileChangeType.Deleted);
                editor.awaitCount(fork, 0);
                Files.createSymbolicLink(toOutside, outside.getParent());
            }
        }
    }
}
