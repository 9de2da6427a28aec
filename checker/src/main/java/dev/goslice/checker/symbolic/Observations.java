package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Evidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hazards that running one method showed. Some become findings only in the light of all other methods' evidence. */
public final class Observations {
    /** Hazards at one site can rest on different premises; a few of them are enough. */
    private static final int COLLISIONS_PER_SITE = 4;

    public final Evidence evidence = new Evidence();
    public final Map<Site, List<Collision>> collisions = new LinkedHashMap<>();
    public final Map<Site, LostWrite> lostWrites = new LinkedHashMap<>();

    /** For each field that is kept and then cut back: the collision that an append to it would be. */
    public final Map<String, Collision> cutBackFields = new LinkedHashMap<>();

    /** The same for each field that is kept in a container, and stays as it is. */
    public final Map<String, Collision> keptFields = new LinkedHashMap<>();

    /** For appends whose result is unseen: whether each time they filled a buffer known to be large enough. */
    public final Map<Site, Boolean> fillsBuffer = new HashMap<>();

    /** For each {@code copy}: whether its destination was empty each time. */
    public final Map<Site, Boolean> copiesIntoNothing = new LinkedHashMap<>();

    /** For each write to a map: whether it was nil each time. */
    public final Map<Site, Boolean> writesNilMap = new LinkedHashMap<>();

    /** For each call that writes to a map: the field in which its callee finds the map, or else nothing. */
    public final Map<Site, String> mapWritingCalls = new HashMap<>();

    /** The writes to a map that a field held when the method began. */
    public final Map<Site, String> fieldMapWrites = new LinkedHashMap<>();

    /** Whether any of this could become a finding. */
    public boolean hasComplaint() {
        return !collisions.isEmpty()
                || !lostWrites.isEmpty()
                || !cutBackFields.isEmpty()
                || !keptFields.isEmpty()
                || !evidence.subjects(Evidence.Fact.ZEROS_APPENDED_TO).isEmpty()
                || !evidence.subjects(Evidence.Fact.ZEROS_STORED).isEmpty()
                || !evidence.subjects(Evidence.Fact.HARMFUL_FORK).isEmpty()
                || copiesIntoNothing.containsValue(true)
                || writesNilMap.containsValue(true);
    }

    /** Keeps, for each key, whether something has been true every time. */
    static <K> void always(Map<K, Boolean> verdicts, K key, boolean holds) {
        verdicts.put(key, holds && verdicts.getOrDefault(key, true));
    }

    void add(Collision collision) {
        List<Collision> atSite = collisions.get(collision.site());
        if (atSite == null) {
            atSite = new ArrayList<>(1);
            collisions.put(collision.site(), atSite);
        }
        for (Collision known : atSite) {
            if (known.fate() == collision.fate() && known.premise().equals(collision.premise())) {
                return;
            }
        }
        if (atSite.size() < COLLISIONS_PER_SITE) {
            atSite.add(collision);
        }
    }
}
