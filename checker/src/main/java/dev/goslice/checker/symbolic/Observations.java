package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The hazards that running one method showed. Some become findings only in the light of its whole file's evidence. */
public final class Observations {
    /** Hazards at one site can rest on different premises; a few of them are enough. */
    private static final int COLLISIONS_PER_SITE = 4;

    public final Evidence evidence = new Evidence();
    public final Map<Site, List<Collision>> collisions = new LinkedHashMap<>();
    public final Map<Site, LostWrite> lostWrites = new LinkedHashMap<>();

    /** For each field that is kept and then cut back: the collision that an append to it would be. */
    public final Map<String, Collision> cutBackFields = new LinkedHashMap<>();

    /** The fields that are kept, and stay as they are. */
    public final Map<String, Keeping> keptFields = new LinkedHashMap<>();

    /** For appends whose result is unseen: whether each time they filled a buffer known to be large enough. */
    public final Map<Site, Boolean> fillsBuffer = new HashMap<>();

    /**
     * A field's elements in a container.
     *
     * @param holder the field that the container is in, if any
     * @param refill what an append to the field would be once it is cut back
     */
    public record Keeping(@Nullable String holder, Collision refill) {}

    /** Whether any of this could become a finding. */
    public boolean hasComplaint() {
        return !collisions.isEmpty()
                || !lostWrites.isEmpty()
                || !cutBackFields.isEmpty()
                || !keptFields.isEmpty()
                || evidence.hasComplaint();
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
