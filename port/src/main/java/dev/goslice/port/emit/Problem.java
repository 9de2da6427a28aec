package dev.goslice.port.emit;

import java.nio.file.Path;
import java.util.Comparator;

/** A place that was not translated. */
public record Problem(Path file, int line, String reason) implements Comparable<Problem> {
    private static final Comparator<Problem> ORDER =
            Comparator.comparing(Problem::file).thenComparingInt(Problem::line).thenComparing(Problem::reason);

    @Override
    public int compareTo(Problem other) {
        return ORDER.compare(this, other);
    }
}
