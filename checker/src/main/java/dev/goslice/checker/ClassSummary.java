package dev.goslice.checker;

import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.SidecarFormat;
import org.jspecify.annotations.Nullable;

/** What other files need to know of a top-level class: the text of its sidecar, which holds on to no compiler. */
public final class ClassSummary {
    private final String text;
    private volatile @Nullable ClassFacts facts;

    ClassSummary(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    ClassFacts facts() {
        ClassFacts parsed = facts;
        if (parsed == null) {
            parsed = SidecarFormat.read(text);
            facts = parsed;
        }
        return parsed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ClassSummary summary && text.equals(summary.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
