package dev.goslice.cli.lsp;

import dev.goslice.cli.compile.Monitor;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** A progress bar in the editor for the check of the whole workspace, if the editor can show one. */
final class WorkDone implements Monitor, AutoCloseable {
    private final LanguageClient client;
    private final boolean supported;
    private final Either<String, Integer> token =
            Either.forLeft(UUID.randomUUID().toString());
    /** Completes when the editor has accepted the token and all the notifications so far have been sent. */
    private @Nullable CompletableFuture<Void> sent;

    private int shownPercentage;

    WorkDone(LanguageClient client, boolean supported) {
        this.client = client;
        this.supported = supported;
    }

    @Override
    public void progress(int started, int files) {
        if (supported && sent == null) {
            sent = client.createProgress(new WorkDoneProgressCreateParams(token));
            WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
            begin.setTitle("Checking slices");
            begin.setPercentage(0);
            send(begin);
        }
        int percentage = 100 * started / files;
        if (percentage > shownPercentage) {
            shownPercentage = percentage;
            WorkDoneProgressReport report = new WorkDoneProgressReport();
            report.setPercentage(percentage);
            send(report);
        }
    }

    @Override
    public void close() {
        send(new WorkDoneProgressEnd());
    }

    private void send(WorkDoneProgressNotification notification) {
        if (sent != null) {
            sent = sent.thenRun(() -> client.notifyProgress(new ProgressParams(token, Either.forLeft(notification))));
        }
    }
}
