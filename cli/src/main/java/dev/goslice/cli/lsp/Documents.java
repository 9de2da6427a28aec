package dev.goslice.cli.lsp;

import dev.goslice.checker.finding.Finding;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.fix.FixEngine;
import dev.goslice.cli.source.Lines;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.cli.source.SourceFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Follows the text of open files, and offers quick fixes for it. */
final class Documents implements TextDocumentService {
    private final Map<String, Document> byUri = new ConcurrentHashMap<>();
    private final Worker worker;
    private final Publisher publisher;

    Documents(Worker worker, Publisher publisher) {
        this.worker = worker;
        this.publisher = publisher;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        Document.pathOf(item.getUri())
                .filter(SourceFinder::isSource)
                .ifPresent(path ->
                        update(new Document(item.getUri(), item.getVersion(), new SourceFile(path, item.getText()))));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        Document old = byUri.get(params.getTextDocument().getUri());
        if (old != null) {
            String text = old.file().text();
            for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
                text = changed(text, change);
            }
            SourceFile file = new SourceFile(old.file().path(), text);
            update(new Document(old.uri(), params.getTextDocument().getVersion(), file));
        }
    }

    private static String changed(String text, TextDocumentContentChangeEvent change) {
        Range range = change.getRange();
        if (range == null) {
            return change.getText();
        }
        Lines lines = new Lines(text);
        int start = lines.offset(range.getStart().getLine(), range.getStart().getCharacter());
        int end = lines.offset(range.getEnd().getLine(), range.getEnd().getCharacter());
        return text.substring(0, start) + change.getText() + text.substring(end);
    }

    private void update(Document document) {
        byUri.put(document.uri(), document);
        worker.edit(document);
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        Document.pathOf(params.getTextDocument().getUri()).ifPresent(worker::touch);
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        Document closed = byUri.remove(params.getTextDocument().getUri());
        if (closed != null) {
            worker.closeDocument(closed.file().path());
        }
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        Document document = byUri.get(params.getTextDocument().getUri());
        List<String> kinds = params.getContext().getOnly();
        if (document == null
                || kinds != null && !kinds.contains(CodeActionKind.QuickFix)
                || isKnownToHaveNoFix(document, params.getRange())) {
            return CompletableFuture.completedFuture(List.of());
        }
        return worker.ask(project -> publisher
                .reportOn(document)
                .map(report -> quickFixes(project, report, document.uri(), params.getRange()))
                .orElse(List.of()));
    }

    /** Editors ask at every move of the cursor, which should not interrupt the worker. */
    private boolean isKnownToHaveNoFix(Document document, Range range) {
        return publisher
                .reportOn(document)
                .filter(report -> publisher
                        .translator(report, document.uri())
                        .fixableIn(range)
                        .isEmpty())
                .isPresent();
    }

    private List<Either<Command, CodeAction>> quickFixes(Project project, FileReport report, String uri, Range range) {
        Translator translator = publisher.translator(report, uri);
        List<Finding> findings = translator.fixableIn(range);
        if (findings.isEmpty()) {
            return List.of();
        }
        FixEngine engine = new FixEngine(report, project::trial);
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        for (Finding finding : findings) {
            boolean best = true;
            for (FixEngine.Remedy remedy : engine.remedies(finding)) {
                CodeAction action = new CodeAction(remedy.title());
                action.setKind(CodeActionKind.QuickFix);
                action.setDiagnostics(List.of(translator.diagnostic(finding)));
                action.setIsPreferred(best);
                action.setEdit(new WorkspaceEdit(Map.of(uri, translator.edits(remedy))));
                actions.add(Either.forRight(action));
                best = false;
            }
        }
        return actions;
    }
}
