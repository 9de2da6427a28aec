package dev.goslice.cli.lsp;

import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.DidChangeConfigurationCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.jspecify.annotations.Nullable;

/** What an editor has said that it can do. The protocol forbids the server to use anything else. */
record Abilities(@Nullable ClientCapabilities offered) {
    boolean takesCodeActions() {
        return Optional.ofNullable(offered)
                .map(ClientCapabilities::getTextDocument)
                .map(TextDocumentClientCapabilities::getCodeAction)
                .map(CodeActionCapabilities::getCodeActionLiteralSupport)
                .isPresent();
    }

    boolean appliesEdits() {
        return workspace().map(WorkspaceClientCapabilities::getApplyEdit).orElse(false);
    }

    boolean checksVersions() {
        return workspace()
                .map(WorkspaceClientCapabilities::getWorkspaceEdit)
                .map(WorkspaceEditCapabilities::getDocumentChanges)
                .orElse(false);
    }

    boolean givesSettings() {
        return workspace().map(WorkspaceClientCapabilities::getConfiguration).orElse(false);
    }

    boolean watchesSettings() {
        return workspace()
                .map(WorkspaceClientCapabilities::getDidChangeConfiguration)
                .map(DidChangeConfigurationCapabilities::getDynamicRegistration)
                .orElse(false);
    }

    boolean watchesFiles() {
        return workspace()
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
    }

    boolean showsProgress() {
        return Optional.ofNullable(offered)
                .map(ClientCapabilities::getWindow)
                .map(WindowClientCapabilities::getWorkDoneProgress)
                .orElse(false);
    }

    private Optional<WorkspaceClientCapabilities> workspace() {
        return Optional.ofNullable(offered).map(ClientCapabilities::getWorkspace);
    }
}
