package dev.goslice.checker.slips;

import dev.goslice.checker.finding.Edit;
import dev.goslice.checker.finding.Fix;
import dev.goslice.checker.ir.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What an inspection says about one place, if the whole compilation bears out what it supposed. */
public record Slip(String rule, Node place, String message, Map<Claim, Boolean> supposed, List<Fix> fixes) {
    Slip(String rule, Node place, String message, Map<Claim, Boolean> supposed) {
        this(rule, place, message, supposed, new ArrayList<>());
    }

    /** Adds a fix that an editor offers, and that {@code goslice fix} applies too if it is {@link Fix#certain}. */
    public void fix(String title, Edit edit, boolean certain) {
        fixes.add(new Fix(title, List.of(edit), certain));
    }
}
