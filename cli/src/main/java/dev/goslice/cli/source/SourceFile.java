package dev.goslice.cli.source;

import java.nio.file.Path;

/**
 * One version of a Java file, saved or not.
 *
 * @param path absolute and normalized
 * @param text all of the file, including a byte order mark if it has one
 */
public record SourceFile(Path path, String text) {
    static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Path WORKING_FOLDER = Path.of("").toAbsolutePath();

    /** The text for a parser: a space stands in for the byte order mark, so offsets stay as they are. */
    public String code() {
        return text.startsWith(BYTE_ORDER_MARK) ? " " + text.substring(1) : text;
    }

    /** The path as messages show it. */
    public String name() {
        return nameOf(path);
    }

    static String nameOf(Path path) {
        boolean below = path.startsWith(WORKING_FOLDER) && !path.equals(WORKING_FOLDER);
        return (below ? WORKING_FOLDER.relativize(path) : path).toString();
    }
}
