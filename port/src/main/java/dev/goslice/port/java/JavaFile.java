package dev.goslice.port.java;

import java.util.List;
import java.util.Set;

/**
 * A finished source file.
 *
 * @param uses the top-level classes that it names
 * @param origins for each line, the place in the Go source that it came from
 */
public record JavaFile(ClassName name, String text, Set<ClassName> uses, List<Origin> origins) {
    /** A line of a numbered Go file. */
    public record Origin(int file, int line) {
        public static final Origin NONE = new Origin(-1, 0);
    }
}
