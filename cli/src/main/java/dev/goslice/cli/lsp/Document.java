package dev.goslice.cli.lsp;

import dev.goslice.cli.source.SourceFile;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that is open in the editor.
 *
 * @param uri spelt as the editor spells it
 */
record Document(String uri, int version, SourceFile file) {
    /** Empty for what is not a local file, such as a class opened from a jar. */
    static Optional<Path> pathOf(String uri) {
        try {
            URI parsed = new URI(uri.replaceFirst("(?i)^file://localhost/", "file:///")
                    .replace(" ", "%20")
                    .replace("[", "%5B")
                    .replace("]", "%5D"));
            return "file".equalsIgnoreCase(parsed.getScheme())
                    ? Optional.of(Path.of(new URI(parsed.toASCIIString())).normalize())
                    : Optional.empty();
        } catch (URISyntaxException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
