package dev.goslice.checker.analysis;

import dev.goslice.checker.summary.ClassFacts;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of the classes that are not being compiled. */
public interface Library {
    /** Whether a class could have a summary at all. */
    static boolean mayKnow(String topLevelClass) {
        return !topLevelClass.isEmpty() && !topLevelClass.startsWith("java.");
    }

    @Nullable
    ClassFacts find(String topLevelClass);

    /** The other classes of the same compilation, by name. */
    Map<String, ClassFacts> siblings(Set<String> compiled);
}
