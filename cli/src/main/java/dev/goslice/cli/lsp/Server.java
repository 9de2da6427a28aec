package dev.goslice.cli.lsp;

import com.google.gson.JsonObject;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WatchKind;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The server's life from {@code initialize} to {@code exit}, with its folders and settings. */
public final class Server implements LanguageServer {
    private final Settings fromCommandLine;
    private final String version;
    private final Publisher publisher = new Publisher(this::client);
    private final Worker worker = new Worker(publisher);
    private final Documents documents = new Documents(worker, publisher);
    private final WorkspaceService workspace = new WorkspaceEvents();
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private final List<Path> folders = new ArrayList<>();
    private ClientCapabilities abilities = new ClientCapabilities();
    private Settings settings;
    private volatile boolean shutDown;

    private Server(Settings fromCommandLine, String version) {
        this.fromCommandLine = fromCommandLine;
        this.version = version;
        settings = fromCommandLine;
    }

    /** Serves until the editor says to exit or goes away, and gives the exit status that the protocol asks for. */
    public static int serve(InputStream in, OutputStream out, Settings settings, String version) {
        Server server = new Server(settings, version);
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out, server.listener(), null);
        server.client.complete(launcher.getRemoteProxy());
        server.worker.start();
        launcher.startListening();
        int status = server.exitStatus.join();
        server.worker.close();
        server.publisher.close();
        return status;
    }

    /** Runs the loop that reads the editor's messages, whose end means that the editor has gone. */
    private ExecutorService listener() {
        return new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>()) {
            @Override
            protected void afterExecute(Runnable loop, Throwable failure) {
                exit();
            }
        };
    }

    private LanguageClient client() {
        return client.join();
    }

    @Override
    @SuppressWarnings("deprecation") // Editors without workspace folders send only rootUri.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        if (params.getCapabilities() != null) {
            abilities = params.getCapabilities();
        }
        if (params.getWorkspaceFolders() != null
                && !params.getWorkspaceFolders().isEmpty()) {
            folders.addAll(pathsOf(params.getWorkspaceFolders()));
        } else if (params.getRootUri() != null) {
            Document.pathOf(params.getRootUri()).ifPresent(folders::add);
        }
        adopt(params.getInitializationOptions());
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(), new ServerInfo("goslice", version)));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions workspaceFolders = new WorkspaceFoldersOptions();
        workspaceFolders.setSupported(true);
        workspaceFolders.setChangeNotifications(true);
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        capabilities.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        capabilities.setWorkspace(new WorkspaceServerCapabilities(workspaceFolders));
        return capabilities;
    }

    @Override
    public void initialized(InitializedParams params) {
        boolean canWatch = Optional.ofNullable(abilities.getWorkspace())
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        if (canWatch) {
            // When a folder is deleted, an editor reports the folder and not the files in it.
            List<FileSystemWatcher> watchers = List.of(
                    new FileSystemWatcher(Either.forLeft("**/*.java")),
                    new FileSystemWatcher(Either.forLeft("**/*"), WatchKind.Create | WatchKind.Delete));
            client().registerCapability(new RegistrationParams(List.of(new Registration(
                    "goslice-sources",
                    "workspace/didChangeWatchedFiles",
                    new DidChangeWatchedFilesRegistrationOptions(watchers)))));
        }
        restart();
    }

    private void restart() {
        boolean showsProgress = Optional.ofNullable(abilities.getWindow())
                .map(WindowClientCapabilities::getWorkDoneProgress)
                .orElse(false);
        worker.configure(List.copyOf(folders), settings, new WorkDone(client(), showsProgress));
    }

    /** Takes over an editor's settings if they are valid, and says whether that changed anything. */
    private boolean adopt(@Nullable Object sent) {
        Settings old = settings;
        try {
            if (sent instanceof JsonObject json) {
                settings = fromCommandLine.with(json);
            }
        } catch (IllegalArgumentException e) {
            publisher.alert(e.getMessage());
        }
        return !settings.equals(old);
    }

    private static List<Path> pathsOf(List<WorkspaceFolder> folders) {
        return folders.stream()
                .flatMap(folder -> Document.pathOf(folder.getUri()).stream())
                .toList();
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        exitStatus.complete(shutDown ? 0 : 1);
    }

    @Override
    public void setTrace(SetTraceParams params) {
        // The server has no trace of its own, and the inherited method throws.
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return workspace;
    }

    private final class WorkspaceEvents implements WorkspaceService {
        @Override
        public void didChangeConfiguration(DidChangeConfigurationParams params) {
            if (params.getSettings() instanceof JsonObject all && adopt(all.get("goslice"))) {
                restart();
            }
        }

        @Override
        public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
            params.getChanges()
                    .forEach(change -> Document.pathOf(change.getUri()).ifPresent(worker::touch));
        }

        @Override
        public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
            folders.removeAll(pathsOf(params.getEvent().getRemoved()));
            folders.addAll(pathsOf(params.getEvent().getAdded()));
            restart();
        }
    }
}
