package dev.goslice.cli.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor that talks to a server in this process, over the wire format. */
public final class Editor implements AutoCloseable {
    final LanguageServer server;
    final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    final BlockingQueue<String> alerts = new LinkedBlockingQueue<>();
    final BlockingQueue<WorkspaceEdit> appliedEdits = new LinkedBlockingQueue<>();
    final Map<String, List<Diagnostic>> shown = new ConcurrentHashMap<>();
    final AtomicInteger publications = new AtomicInteger();

    private final Map<String, BlockingQueue<PublishDiagnosticsParams>> published = new ConcurrentHashMap<>();
    private final OutputStream toServer;
    private int version;

    /** What the editor answers when the server asks for its settings. */
    volatile Map<String, Object> configuration = Map.of();

    Editor(Path folder, Map<String, Object> options) throws IOException {
        this();
        InitializeParams params = modern(folder);
        params.setInitializationOptions(options);
        start(params);
    }

    /** Connects, and says nothing yet. */
    Editor() throws IOException {
        Pipe up = Pipe.open();
        Pipe down = Pipe.open();
        toServer = Channels.newOutputStream(up.sink());
        new Thread(() -> exitStatus.complete(Server.serve(
                        Channels.newInputStream(up.source()),
                        Channels.newOutputStream(down.sink()),
                        new Settings(List.of(), Map.of(), UTF_8),
                        "test")))
                .start();
        Launcher<LanguageServer> launcher =
                Launcher.createLauncher(this, LanguageServer.class, Channels.newInputStream(down.source()), toServer);
        launcher.startListening();
        server = launcher.getRemoteProxy();
    }

    /** The greeting of an editor that can do all that the server has a use for. */
    static InitializeParams modern(Path folder) {
        TextDocumentClientCapabilities documents = new TextDocumentClientCapabilities();
        documents.setCodeAction(new CodeActionCapabilities(
                new CodeActionLiteralSupportCapabilities(new CodeActionKindCapabilities(List.of("quickfix"))), false));
        WorkspaceClientCapabilities workspace = new WorkspaceClientCapabilities();
        workspace.setApplyEdit(true);
        workspace.setConfiguration(true);
        workspace.setWorkspaceEdit(new WorkspaceEditCapabilities());
        workspace.getWorkspaceEdit().setDocumentChanges(true);
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities(workspace, documents, null));
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(uri(folder), "test")));
        return params;
    }

    void start(InitializeParams params) {
        server.initialize(params).join();
        server.initialized(new InitializedParams());
    }

    @JsonRequest("workspace/configuration")
    public CompletableFuture<List<Object>> configuration(ConfigurationParams params) {
        return CompletableFuture.completedFuture(List.of(configuration));
    }

    @JsonRequest("workspace/applyEdit")
    public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams params) {
        appliedEdits.add(params.getEdit());
        return CompletableFuture.completedFuture(new ApplyWorkspaceEditResponse(true));
    }

    static String uri(Path path) {
        return path.toUri().toString();
    }

    @JsonNotification("textDocument/publishDiagnostics")
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        publications.incrementAndGet();
        shown.put(params.getUri(), params.getDiagnostics());
        queue(params.getUri()).add(params);
    }

    @JsonNotification("window/showMessage")
    public void showMessage(MessageParams params) {
        alerts.add(params.getMessage());
    }

    @JsonNotification("window/logMessage")
    public void logMessage(MessageParams params) {
        System.err.println(params.getMessage());
    }

    List<Diagnostic> open(Path file, String text) throws InterruptedException {
        return open(uri(file), text);
    }

    List<Diagnostic> open(String uri, String text) throws InterruptedException {
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "java", ++version, text)));
        return await(uri, params -> Integer.valueOf(version).equals(params.getVersion()));
    }

    void type(Path file, TextDocumentContentChangeEvent change) {
        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri(file), ++version), List.of(change)));
    }

    List<Diagnostic> replace(Path file, String text) throws InterruptedException {
        type(file, new TextDocumentContentChangeEvent(text));
        return awaitLatest(file);
    }

    void closeFile(Path file) {
        server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri(file))));
    }

    void noticeOnDisk(Path path, FileChangeType change) {
        server.getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(new FileEvent(uri(path), change))));
    }

    CompletableFuture<List<Either<Command, CodeAction>>> actions(Path file, int line) {
        Range cursor = new Range(new Position(line, 0), new Position(line, 0));
        return server.getTextDocumentService()
                .codeAction(new CodeActionParams(
                        new TextDocumentIdentifier(uri(file)), cursor, new CodeActionContext(List.of())));
    }

    List<CodeAction> quickFixes(Path file, int line) {
        return actions(file, line).join().stream().map(Either::getRight).toList();
    }

    /** The diagnostics for the text that was sent last. */
    List<Diagnostic> awaitLatest(Path file) throws InterruptedException {
        return await(uri(file), params -> Integer.valueOf(version).equals(params.getVersion()));
    }

    List<Diagnostic> awaitCount(Path file, int count) throws InterruptedException {
        return await(uri(file), params -> params.getDiagnostics().size() == count);
    }

    private List<Diagnostic> await(String uri, Predicate<PublishDiagnosticsParams> wanted) throws InterruptedException {
        while (true) {
            PublishDiagnosticsParams params = queue(uri).poll(60, SECONDS);
            assertNotNull(params, "the diagnostics for " + uri + " never came");
            if (wanted.test(params)) {
                return params.getDiagnostics();
            }
        }
    }

    private BlockingQueue<PublishDiagnosticsParams> queue(String uri) {
        return published.computeIfAbsent(uri, key -> new LinkedBlockingQueue<>());
    }

    /** Hangs up, as an editor that has crashed does. */
    void disconnect() throws IOException {
        toServer.close();
    }

    @Override
    public void close() throws IOException {
        disconnect();
        exitStatus.orTimeout(60, SECONDS).join();
    }
}
