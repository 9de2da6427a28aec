package dev.goslice.cli.lsp;

import dev.goslice.checker.Rules;
import dev.goslice.cli.source.TemporaryFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives the rules' pages, which live in the checker's jar, addresses that an editor can open. */
final class RulePages implements AutoCloseable {
    private final TemporaryFolder folder = new TemporaryFolder();

    String linkTo(String rule) {
        Path page = folder.path().resolve(rule + ".md");
        try {
            // A server can outlive the system's patience with temporary files.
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
