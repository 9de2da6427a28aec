package dev.goslice.optimizer.emit;

import dev.goslice.optimizer.decode.Body;
import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.decode.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects the pass's decisions for {@code goslice explain}. An ordinary build needs none, so it skips wording them.
 */
public final class Report {
    /** The report for an ordinary build, which keeps nothing. */
    public static final Report NONE = new Report(null);

    /** One decision, at a line of a source file. */
    public record Entry(String sourceFile, int line, String text) {}

    private final @Nullable List<Entry> kept;
    private final List<Entry> drafted = new ArrayList<>(0);

    /** Its entries go to {@code kept} if the draft that they describe is committed. */
    public Report(@Nullable List<Entry> kept) {
        this.kept = kept;
    }

    /** An empty report for another draft. */
    public Report draft() {
        return kept == null ? this : new Report(kept);
    }

    public boolean isWanted() {
        return kept != null;
    }

    public void add(Body body, Value at, String text) {
        if (isWanted()) {
            String file = body.owner().sourceFile;
            drafted.add(new Entry(file == null ? body.owner().name + ".class" : file, at.line, text));
        }
    }

    void commit() {
        if (kept != null) {
            kept.addAll(drafted);
        }
    }

    public static String nameOf(@Nullable Variable variable) {
        return variable == null || variable.name == null ? "the slice" : "'" + variable.name + "'";
    }
}
