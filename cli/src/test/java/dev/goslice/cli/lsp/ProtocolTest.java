package dev.goslice.cli.lsp;

import static dev.goslice.cli.Sources.LOST;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonNull;
import dev.goslice.cli.Sources;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What version 3.17 of the Language Server Protocol asks of any server. */
class ProtocolTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("Lost.java");
    }

    private static void assertRefused(ResponseErrorCode code, CompletableFuture<?> request) {
        Throwable cause = assertThrows(CompletionException.class, request::join).getCause();
        assertEquals(
                code.getValue(),
                ((ResponseErrorException) cause).getResponseError().getCode());
    }

    @Test
    void servesOnlyBetweenInitializeAndShutdown() throws Exception {
        try (Editor editor = new Editor()) {
            assertRefused(ResponseErrorCode.ServerNotInitialized, editor.actions(file(), 0));
            assertRefused(ResponseErrorCode.ServerNotInitialized, editor.server.shutdown());
            editor.server
                    .getTextDocumentService()
                    .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(Editor.uri(file()), "java", 0, LOST)));
            editor.start(Editor.modern(folder));
            assertEquals(List.of(), editor.quickFixes(file(), 7));
            assertRefused(ResponseErrorCode.InvalidRequest, editor.server.initialize(Editor.modern(folder)));
            editor.server.shutdown().join();
            assertRefused(ResponseErrorCode.InvalidRequest, editor.actions(file(), 0));
            editor.server.exit();
            assertEquals(0, editor.exitStatus.get(60, SECONDS));
        }
    }

    @Test
    void exitsWhenTheEditorHangsUpOrItsProcessEnds() throws Exception {
        // It waits for commands on its standard input.
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jdb").toString())
                .start();
        try (Editor hangingUp = new Editor(folder, Map.of());
                Editor dying = new Editor();
                Editor dead = new Editor()) {
            hangingUp.disconnect();
            assertEquals(1, hangingUp.exitStatus.get(60, SECONDS));

            InitializeParams params = Editor.modern(folder);
            params.setProcessId((int) process.pid());
            dying.start(params);
            assertFalse(dying.exitStatus.isDone());
            process.destroy();
            assertEquals(1, dying.exitStatus.get(60, SECONDS));

            dead.start(params);
            assertEquals(1, dead.exitStatus.get(60, SECONDS));
        } finally {
            process.destroy();
        }
    }

    @Test
    void anEditorWithoutCodeActionsGetsACommandThatOnlyEditsTheTextItWasMadeFor() throws Exception {
        try (Editor editor = new Editor()) {
            InitializeParams params = Editor.modern(folder);
            params.getCapabilities().setTextDocument(null);
            params.getCapabilities().getWorkspace().setWorkspaceEdit(null);
            editor.start(params);
            editor.open(file(), LOST);
            Command fix = editor.actions(file(), 7).join().get(0).getLeft();
            ExecuteCommandParams command = new ExecuteCommandParams(fix.getCommand(), fix.getArguments());

            editor.server.getWorkspaceService().executeCommand(command).join();
            Position start = new Position(7, 8);
            assertEquals(
                    Map.of(Editor.uri(file()), List.of(new TextEdit(new Range(start, start), "s = "))),
                    editor.appliedEdits.take().getChanges());

            editor.replace(file(), "\n" + LOST);
            assertRefused(
                    ResponseErrorCode.ContentModified,
                    editor.server.getWorkspaceService().executeCommand(command));
        }
    }

    @Test
    void asksForItsSettingsAtTheStartAndWhenTheyChange() throws Exception {
        Sources.write(file(), Sources.program("Lost", """
                LongSlice s = ints(1);
                append(s, 2);
                LongSlice a = append(s, 1);
                LongSlice b = append(a, 2);
                println(append(a, 3), b);"""));
        try (Editor editor = new Editor()) {
            editor.configuration = Map.of("settings", Map.of("StaleAppend", "off"));
            editor.start(Editor.modern(folder));
            editor.awaitCount(file(), 1);

            editor.configuration = Map.of("settings", Map.of("StaleAppend", "off", "DiscardedAppend", "off"));
            editor.server
                    .getWorkspaceService()
                    .didChangeConfiguration(new DidChangeConfigurationParams(JsonNull.INSTANCE));
            editor.awaitCount(file(), 0);
        }
    }

    @Test
    void aByteOrderMarkTakesAColumnOnlyIfTheEditorSentIt() throws Exception {
        String line = LOST.replace("\n", " ");
        int column = line.indexOf("append");
        Sources.write(file(), "\uFEFF" + line);
        try (Editor editor = new Editor(folder, Map.of())) {
            assertEquals(column, startOf(editor.awaitCount(file(), 1)));
            assertEquals(column + 1, startOf(editor.open(file(), "\uFEFF" + line)));
            Position start = new Position(0, column + 1);
            editor.type(file(), new TextDocumentContentChangeEvent(new Range(start, start), "s = "));
            assertEquals(List.of(), editor.awaitLatest(file()));
        }
    }

    private static int startOf(List<Diagnostic> diagnostics) {
        return diagnostics.get(0).getRange().getStart().getCharacter();
    }

    @Test
    void aLocalFileMayBeSpeltInAnyWay() throws Exception {
        try (Editor editor = new Editor(folder, Map.of())) {
            for (String prefix : List.of("file://localhost", "FILE://LocalHost", "file:", "file://")) {
                assertEquals(
                        1,
                        editor.open(prefix + file().toUri().getRawPath(), LOST).size(),
                        prefix);
            }
        }
    }
}
