package dev.goslice.cli.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.ConfigurationItem;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.ExecuteCommandParams;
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
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The server's life from {@code initialize} to {@code exit}, with its folders and settings. */
public final class Server implements LanguageServer {
    private static final String SECTION = "goslice";

    private final Settings fromCommandLine;
    private final String version;
    private final Publisher publisher = new Publisher(this::client);
    private final Worker worker = new Worker(publisher);
    private final Documents documents = new Documents(worker, publisher, this::abilities);
    private final Lifecycle lifecycle = new Lifecycle();
    private final WorkspaceService workspace = new WorkspaceEvents();
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private final List<Path> folders = new ArrayList<>();
    private volatile Abilities abilities = new Abilities(null);
    private Settings settings;

    /** The settings from the command line and {@code initialize}. They apply while the editor sends no others. */
    private Settings atStart;

    private Server(Settings fromCommandLine, String version) {
        this.fromCommandLine = fromCommandLine;
        this.version = version;
        settings = fromCommandLine;
        atStart = fromCommandLine;
    }

    /** Serves until the editor says to exit or goes away, and gives the exit status that the protocol asks for. */
    public static int serve(InputStream in, OutputStream out, Settings settings, String version) {
        Server server = new Server(settings, version);
        Launcher<LanguageClient> launcher =
                LSPLauncher.createServerLauncher(server, in, out, server.listener(), server.lifecycle::wrap);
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

    private Abilities abilities() {
        return abilities;
    }

    @Override
    @SuppressWarnings("deprecation") // Editors without workspace folders send only rootUri.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        abilities = new Abilities(params.getCapabilities());
        if (params.getProcessId() != null) {
            // The delay lets the answer to this request go out even if the process has ended already.
            ProcessHandle.of(params.getProcessId())
                    .<CompletableFuture<?>>map(ProcessHandle::onExit)
                    .orElse(CompletableFuture.completedFuture(null))
                    .thenRunAsync(this::exit, CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS));
        }
        if (params.getWorkspaceFolders() != null
                && !params.getWorkspaceFolders().isEmpty()) {
            folders.addAll(pathsOf(params.getWorkspaceFolders()));
        } else if (params.getRootUri() != null) {
            Document.pathOf(params.getRootUri()).ifPresent(folders::add);
        }
        adopt(params.getInitializationOptions());
        atStart = settings;
        lifecycle.initialized();
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(), new ServerInfo("goslice", version)));
    }

    private ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions workspaceFolders = new WorkspaceFoldersOptions();
        workspaceFolders.setSupported(true);
        workspaceFolders.setChangeNotifications(true);
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        if (abilities.takesCodeActions()) {
            capabilities.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        } else {
            capabilities.setCodeActionProvider(abilities.appliesEdits());
            capabilities.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(Documents.APPLY_FIX)));
        }
        capabilities.setWorkspace(new WorkspaceServerCapabilities(workspaceFolders));
        return capabilities;
    }

    @Override
    public void initialized(InitializedParams params) {
        if (abilities.watchesFiles()) {
            // When a folder is deleted, an editor reports the folder and not the files in it.
            List<FileSystemWatcher> watchers = List.of(
                    new FileSystemWatcher(Either.forLeft("**/*.java")),
                    new FileSystemWatcher(Either.forLeft("**/*"), WatchKind.Create | WatchKind.Delete));
            client().registerCapability(new RegistrationParams(List.of(new Registration(
                    "goslice-sources",
                    "workspace/didChangeWatchedFiles",
                    new DidChangeWatchedFilesRegistrationOptions(watchers)))));
        }
        if (abilities.watchesSettings()) {
            client().registerCapability(new RegistrationParams(List.of(new Registration(
                    "goslice-settings", "workspace/didChangeConfiguration", Map.of("section", SECTION)))));
        }
        restart();
        askForSettings();
    }

    private void askForSettings() {
        if (abilities.givesSettings()) {
            ConfigurationItem section = new ConfigurationItem();
            section.setSection(SECTION);
            client().configuration(new ConfigurationParams(List.of(section)))
                    .thenAccept(answers -> reconfigure(answers.get(0)));
        }
    }

    private void reconfigure(@Nullable Object sent) {
        if (adopt(sent)) {
            restart();
        }
    }

    private void restart() {
        worker.configure(List.copyOf(folders), settings, new WorkDone(client(), abilities.showsProgress()));
    }

    /** Takes over an editor's settings if they are valid, and says whether that changed anything. */
    private boolean adopt(@Nullable Object sent) {
        Settings old = settings;
        try {
            settings = sent instanceof JsonObject json && !json.isEmpty() ? fromCommandLine.with(json) : atStart;
        } catch (IllegalArgumentException e) {
            publisher.alert(String.valueOf(e.getMessage()));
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
        lifecycle.shutDown();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        exitStatus.complete(lifecycle.exitStatus());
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
            if (params.getSettings() instanceof JsonObject all && all.has(SECTION)) {
                reconfigure(all.get(SECTION));
            } else {
                askForSettings();
            }
        }

        @Override
        public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
            List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
            if (!params.getCommand().equals(Documents.APPLY_FIX)
                    || arguments.size() != 1
                    || !(arguments.get(0) instanceof JsonObject change)) {
                return refuse(ResponseErrorCode.InvalidParams, "this is no fix that goslice has offered");
            }
            return documents
                    .editIfCurrent(new Gson().fromJson(change, Documents.Change.class))
                    .map(edit -> {
                        client().applyEdit(new ApplyWorkspaceEditParams(edit));
                        return CompletableFuture.completedFuture(null);
                    })
                    .orElseGet(() -> refuse(ResponseErrorCode.ContentModified, "the text has changed"));
        }

        private static CompletableFuture<Object> refuse(ResponseErrorCode code, String reason) {
            return CompletableFuture.failedFuture(new ResponseErrorException(new ResponseError(code, reason, null)));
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
