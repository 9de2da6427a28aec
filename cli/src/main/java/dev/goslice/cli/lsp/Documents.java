package dev.goslice.cli.lsp;

import dev.goslice.checker.finding.Finding;
import dev.goslice.cli.compile.FileReport;
import dev.goslice.cli.fix.QuickFixes;
import dev.goslice.cli.source.Lines;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.cli.source.SourceFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Follows the text of open files, and offers quick fixes for it. */
final class Documents implements TextDocumentService {
    /** The command that stands in for a code action in editors that have none. Its argument is a {@link Change}. */
    static final String APPLY_FIX = "goslice.applyFix";

    /** Edits to one version of a document. */
    record Change(String uri, int version, List<TextEdit> edits) {}

    private final Map<String, Document> byUri = new ConcurrentHashMap<>();
    private final Worker worker;
    private final Publisher publisher;
    private final Supplier<Abilities> abilities;

    Documents(Worker worker, Publisher publisher, Supplier<Abilities> abilities) {
        this.abilities = abilities;
        this.worker = worker;
        this.publisher = publisher;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        Document.pathOf(item.getUri())
                .filter(SourceFinder::isSource)
                .map(SourceFinder::realPath)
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
        Lines lines = Lines.countingMark(text);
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
            Path path = closed.file().path();
            // The file may still be open through a symbolic link.
            byUri.values().stream()
                    .filter(other -> other.file().path().equals(path))
                    .findAny()
                    .ifPresentOrElse(worker::edit, () -> worker.closeDocument(path));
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
                .map(report -> quickFixes(project, report, document, params.getRange()))
                .orElse(List.of()));
    }

    /** Editors ask at every move of the cursor, which should not interrupt the worker. */
    private boolean isKnownToHaveNoFix(Document document, Range range) {
        return publisher
                .reportOn(document)
                .filter(report ->
                        publisher.converter(report, document).fixableIn(range).isEmpty())
                .isPresent();
    }

    private List<Either<Command, CodeAction>> quickFixes(
            Project project, FileReport report, Document document, Range range) {
        FindingConverter converter = publisher.converter(report, document);
        List<Finding> findings = converter.fixableIn(range);
        if (findings.isEmpty()) {
            return List.of();
        }
        QuickFixes fixes = new QuickFixes(report, project::trial);
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        for (Finding finding : findings) {
            boolean best = true;
            for (QuickFixes.Remedy remedy : fixes.of(finding)) {
                String title = remedy.title();
                List<TextEdit> edits = converter.edits(remedy);
                if (abilities.get().takesCodeActions()) {
                    CodeAction action = new CodeAction(title);
                    action.setKind(CodeActionKind.QuickFix);
                    action.setDiagnostics(List.of(converter.diagnostic(finding)));
                    // An editor may apply a preferred fix without asking.
                    action.setIsPreferred(best && remedy.certain());
                    action.setEdit(workspaceEdit(new Change(document.uri(), document.version(), edits)));
                    actions.add(Either.forRight(action));
                } else if (abilities.get().appliesEdits()) {
                    Change change = new Change(document.uri(), document.version(), edits);
                    actions.add(Either.forLeft(new Command(title, APPLY_FIX, List.of(change))));
                }
                best = false;
            }
        }
        return actions;
    }

    /** Empty if the text has changed since the fix was offered. */
    Optional<WorkspaceEdit> editIfCurrent(Change change) {
        return Optional.ofNullable(byUri.get(change.uri()))
                .filter(document -> document.version() == change.version())
                .map(document -> workspaceEdit(change));
    }

    private WorkspaceEdit workspaceEdit(Change change) {
        if (!abilities.get().checksVersions()) {
            return new WorkspaceEdit(Map.of(change.uri(), change.edits()));
        }
        TextDocumentEdit edit = new TextDocumentEdit(
                new VersionedTextDocumentIdentifier(change.uri(), change.version()),
                change.edits().stream()
                        .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                        .toList());
        return new WorkspaceEdit(List.of(Either.forLeft(edit)));
    }
}
