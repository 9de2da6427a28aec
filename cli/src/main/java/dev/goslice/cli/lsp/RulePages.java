package dev.goslice.cli.lsp;

import dev.goslice.checker.Rules;
import dev.goslice.cli.source.TemporaryFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Copies the rules' pages from the checker's jar to temporary files, so that an editor can open them. */
final class RulePages implements AutoCloseable {
    private final TemporaryFolder folder = new TemporaryFolder();

    String linkTo(String rule) {
        Path page = folder.path().resolve(rule + ".md");
        try {
            // Checked each time, because the system may clear out temporary files while the server runs.
            if (Files.notExists(page)) {
                Files.createDirectories(folder.path());
                Files.writeString(page, Rules.page(rule));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return page.toUri().toString();
    }

    @Override
    public void close() {
        folder.close();
    }
}
