package dev.goslice.cli.lsp;

import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.source.InputException;
import dev.goslice.cli.source.Lines;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Sends diagnostics and messages to the editor, and remembers what the editor is showing. */
final class Publisher implements AutoCloseable {
    private record Shown(String uri, FileReport report) {}

    private final Supplier<LanguageClient> client;
    private final RulePages pages = new RulePages();
    private final Map<Path, Shown> shown = new ConcurrentHashMap<>();

    Publisher(Supplier<LanguageClient> client) {
        this.client = client;
    }

    /**
     * Sends a file's diagnostics. For a closed file, whose {@code document} is null, it does so only if the file has or
     * had findings, and names the file by {@code spelling}.
     */
    void publish(FileReport report, @Nullable Document document, Path spelling) {
        Path path = report.file().path();
        if (document == null && report.findings().isEmpty()) {
            withdraw(path);
            return;
        }
        Shown before = shown.get(path);
        String uri = document != null ? document.uri() : before != null ? before.uri() : uriOf(spelling);
        shown.put(path, new Shown(uri, report));
        if (before != null && !before.uri().equals(uri)) {
            client.get().publishDiagnostics(new PublishDiagnosticsParams(before.uri(), List.of()));
        }
        // An editor drops a byte order mark when it loads a file, so one counts only in text that the editor sent.
        FindingConverter converter = document == null
                ? new FindingConverter(report, uri, new Lines(report.file().text()), pages)
                : converter(report, document);
        client.get()
                .publishDiagnostics(new PublishDiagnosticsParams(
                        uri, converter.diagnostics(), document == null ? null : document.version()));
    }

    void withdraw(Path path) {
        Shown before = shown.remove(path);
        if (before != null) {
            client.get().publishDiagnostics(new PublishDiagnosticsParams(before.uri(), List.of()));
        }
    }

    Set<Path> files() {
        return shown.keySet();
    }

    /** The report on exactly this text, if that has been checked. */
    Optional<FileReport> reportOn(Document document) {
        return Optional.ofNullable(shown.get(document.file().path()))
                .map(Shown::report)
                .filter(report -> report.file().equals(document.file()));
    }

    FindingConverter converter(FileReport report, Document document) {
        return new FindingConverter(
                report, document.uri(), Lines.countingMark(report.file().text()), pages);
    }

    void log(InputException problem) {
        log(String.valueOf(problem.getMessage()));
    }

    void log(String message) {
        client.get().logMessage(new MessageParams(MessageType.Warning, message));
    }

    void alert(String message) {
        client.get().showMessage(new MessageParams(MessageType.Error, "goslice: " + message));
    }

    private static String uriOf(Path path) {
        return path.toUri().toString();
    }

    @Override
    public void close() {
        pages.close();
    }
}
