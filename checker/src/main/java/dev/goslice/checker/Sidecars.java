package dev.goslice.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.goslice.checker.analysis.Library;
import dev.goslice.checker.summary.ClassFacts;
import dev.goslice.checker.summary.SidecarFormat;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the summaries of classes that are not being compiled: among those handed in, then beside their classes. */
final class Sidecars implements Library {
    static final String EXTENSION = ".goslice";

    private final Map<String, ClassSummary> known;

    private final @Nullable Resources resources;
    private final List<String> notes;
    private final Map<String, @Nullable ClassFacts> loaded = new HashMap<>();

    Sidecars(Map<String, ClassSummary> known, @Nullable Resources resources, List<String> notes) {
        this.known = known;

        this.resources = resources;
        this.notes = notes;
    }

    @Override
    public @Nullable ClassFacts find(String topLevelClass) {
        ClassSummary summary = known.get(topLevelClass);
        if (summary != null) {
            return summary.facts();
        }
        if (!loaded.containsKey(topLevelClass)) {
            loaded.put(topLevelClass, load(topLevelClass));
        }
        return loaded.get(topLevelClass);
    }

    @Override
    public Map<String, ClassFacts> siblings(Set<String> compiled) {
        Map<String, ClassFacts> siblings = new HashMap<>();
        for (Map.Entry<String, ClassSummary> summary : known.entrySet()) {
            if (!compiled.contains(summary.getKey())) {
                siblings.put(summary.getKey(), summary.getValue().facts());
            }
        }
        return siblings;
    }

    private @Nullable ClassFacts load(String topLevelClass) {
        try {
            byte[] content = resources == null ? null : resources.read(topLevelClass, EXTENSION);
            return content == null ? null : SidecarFormat.read(new String(content, UTF_8));
        } catch (IOException | IllegalArgumentException e) {
            notes.add("calls into " + topLevelClass + " are not followed: its summary cannot be read, because "
                    + e.getMessage());
            return null;
        }
    }
}
