package dev.goslice.checker.slips;

import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Fix;
import java.util.ArrayList;
import java.util.List;

/** What an inspection says about one place. */
public record Slip(String rule, Node place, String message, List<Fix> fixes) {
    Slip(String rule, Node place, String message) {
        this(rule, place, message, new ArrayList<>());
    }

    /** Adds a fix that an editor offers, and that {@code goslice fix} applies too if it is {@link Fix#certain}. */
    public void fix(String title, Edit edit, boolean certain) {
        fixes.add(new Fix(title, List.of(edit), certain));
    }
}
