package dev.goslice.benchmarks.editor;

import dev.goslice.benchmarks.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor with one file open, and the {@code goslice lsp} process that serves it. */
public final class Session implements AutoCloseable {
    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
    private final Process process;
    private final LanguageServer server;
    private final String uri;
    private int version;

    Session(Path folder, Path file) throws IOException {
        uri = file.toUri().toString();
        ProcessBuilder command = Commands.of(Commands.GOSLICE, "lsp");
        // Or else the serial collector leaves dead objects in place as filler, which a histogram counts as live.
        command.environment().put("GOSLICE_OPTS", "-XX:MarkSweepAlwaysCompactCount=1");
        process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        Launcher<LanguageServer> launcher = Launcher.createLauncher(
                this, LanguageServer.class, process.getInputStream(), process.getOutputStream());
        launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "benchmark")));
        server.initialize(params).join();
        server.initialized(new InitializedParams());
    }

    @JsonNotification("textDocument/publishDiagnostics")
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        published.add(params);
    }

    /** Sends the file's new text, and gives the milliseconds until its diagnostics, of which there must be so many. */
    double edit(String text, int findings) throws InterruptedException {
        long start = System.nanoTime();
        if (version++ == 0) {
            server.getTextDocumentService()
                    .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "java", version, text)));
        } else {
            server.getTextDocumentService()
                    .didChange(new DidChangeTextDocumentParams(
                            new VersionedTextDocumentIdentifier(uri, version),
                            List.of(new TextDocumentContentChangeEvent(text))));
        }
        PublishDiagnosticsParams answer;
        do {
            answer = published.poll(2, TimeUnit.MINUTES);
        } while (answer != null && !Integer.valueOf(version).equals(answer.getVersion()));
        if (answer == null || answer.getDiagnostics().size() != findings) {
            throw new IllegalStateException("expected " + findings + " findings, got " + answer);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** The server's live objects after a full collection, in MiB. */
    double liveHeap() throws IOException, InterruptedException {
        // The pause lets the server finish with the files that the last edit affected.
        Thread.sleep(1500);
        Process jcmd = Commands.of(Commands.tool("jcmd"), process.pid(), "GC.class_histogram")
                .start();
        String[] words =
                new String(jcmd.getInputStream().readAllBytes()).strip().split("\\s+");
        return Double.parseDouble(words[words.length - 1]) / (1 << 20);
    }

    @Override
    public void close() {
        process.destroy();
    }
}
