package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The places at which something has been true every time that a path came by. */
public final class Always {
    private final Map<Site, Boolean> verdicts = new LinkedHashMap<>();

    void note(Site site, boolean holds) {
        verdicts.put(site, holds && verdicts.getOrDefault(site, true));
    }

    public boolean holdsAt(Site site) {
        return verdicts.getOrDefault(site, false);
    }

    boolean holdsAnywhere() {
        return !verdicts.isEmpty() && verdicts.containsValue(true);
    }

    public List<Site> places() {
        List<Site> places = new ArrayList<>();
        for (Site site : verdicts.keySet()) {
            if (holdsAt(site)) {
                places.add(site);
            }
        }
        return places;
    }
}
