package dev.goslice.checker;

import dev.goslice.checker.analysis.Library;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.SidecarFormat;
import dev.goslice.checker.summary.Sketch;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What other files need to know of a top-level class: the text of its sidecar, which holds on to no compiler. */
public final class ClassSummary {
    private final String text;
    private volatile @Nullable ClassFacts facts;

    ClassSummary(String text) {
        this.text = text;
    }

    /** The other top-level classes whose methods this one implements or overrides, so that their callers may run it. */
    public Set<String> overriddenClasses() {
        Set<String> classes = new TreeSet<>();
        for (Sketch sketch : facts().sketches().values()) {
            for (String overridden : sketch.overrides) {
                classes.add(Keys.topLevel(overridden));
            }
        }
        classes.removeIf(name -> !Library.mayKnow(name));
        return classes;
    }

    /** Whether the two can differ only in what {@link CheckSession#verdicts} weighs. */
    public boolean servesCallersLike(ClassSummary other) {
        return SidecarFormat.forCallers(text).equals(SidecarFormat.forCallers(other.text));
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
