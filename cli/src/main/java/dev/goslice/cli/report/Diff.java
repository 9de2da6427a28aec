package dev.goslice.cli.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.goslice.cli.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Unified diffs that {@code patch -p0} applies. */
public final class Diff {
    private static final int CONTEXT_LINES = 3;

    private Diff() {}

    public static String of(SourceFile before, String after) {
        // The tab tells patch where a name with spaces ends.
        String name = before.name().contains(" ") ? before.name() + "\t" : before.name();
        List<String> old = lines(before.text());
        List<String> diff =
                UnifiedDiffUtils.generateUnifiedDiff(name, name, old, DiffUtils.diff(old, lines(after)), CONTEXT_LINES);
        return String.join("\n", diff) + "\n";
    }

    /** A carriage return stays part of its line. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String unterminated = lines.remove(lines.size() - 1);
        if (!unterminated.isEmpty()) {
            lines.add(unterminated + "\n\\ No newline at end of file");
        }
        return lines;
    }
}
