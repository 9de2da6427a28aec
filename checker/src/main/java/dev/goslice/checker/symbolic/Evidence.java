package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Site;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What methods did with fields, makes and callees, which is added up over a file before it decides anything. */
public final class Evidence {
    /** For each field that is cut back: the fields that are reset along with it each time. */
    public final Map<String, Set<String>> trimmedFields = new HashMap<>();

    /** How the appends inside callees turned out here. */
    public final Map<Site, Set<Fit>> fits = new HashMap<>();

    /** The methods whose summaries were applied, and whether each time outside loops and on known objects. */
    public final Map<String, Boolean> replayedInFull = new HashMap<>();

    /** For each {@code copy}: whether its destination was empty each time. */
    public final Map<Site, Boolean> copiesIntoNothing = new LinkedHashMap<>();

    /** For each write to a map: whether it was nil each time. */
    public final Map<Site, Boolean> writesNilMap = new LinkedHashMap<>();

    /** For each call that writes to a map: the write inside it. */
    public final Map<Site, Site> mapWriteOrigins = new HashMap<>();

    /** The writes to a map that a field held when the method began. */
    public final Map<Site, String> fieldMapWrites = new LinkedHashMap<>();

    /** For each field stored to: whether each value was a slice with no spare capacity, and whether a nil map. */
    public final Map<String, Boolean> storesExhausted = new HashMap<>();

    public final Map<String, Boolean> storesNilMap = new HashMap<>();

    /** For each field that holds a map or list: whether it starts empty, and gets only such slices. */
    public final Map<String, Boolean> entriesExhausted = new HashMap<>();

    /** The stores that are left out of {@link #storesExhausted}, because the method's callers know the value. */
    public final List<ParameterStore> storesParameter = new ArrayList<>(0);

    /** The makes whose length looks meant as a capacity, each with an append that follows its zeros. */
    public final Map<Site, Site> appendedMakes = new LinkedHashMap<>();

    /** Those of them whose own method then appends up to that many elements in a loop. */
    public final Set<Site> countedMakes = new HashSet<>();

    /** The makes whose zeros are filled, read, cut off or counted in the capacity. */
    public final Set<Site> usedMakes = new HashSet<>();

    /** The makes that go untouched into a field, and those among them whose length could be a capacity. */
    public final Map<Site, String> fieldMakes = new LinkedHashMap<>();

    public final Set<Site> likelyCapacities = new HashSet<>();

    /** The fields that are appended to, and those whose elements are written or resliced. */
    public final Map<String, Site> appendedFields = new HashMap<>();

    public final Set<String> reshapedFields = new HashSet<>();

    /** A method that puts its parameter in a field. */
    public record ParameterStore(String method, String field) {}

    /** Adds what another method saw. The order of the methods makes no difference. */
    public void addAll(Evidence other) {
        for (Map.Entry<Site, Set<Fit>> append : other.fits.entrySet()) {
            for (Fit fit : append.getValue()) {
                noteFit(append.getKey(), fit);
            }
        }
        alwaysAll(replayedInFull, other.replayedInFull);
        for (Map.Entry<String, Set<String>> field : other.trimmedFields.entrySet()) {
            noteTrim(field.getKey(), field.getValue());
        }
        for (Site make : other.countedMakes) {
            if (!other.usedMakes.contains(make)) {
                countedMakes.add(make);
            }
        }
        storesParameter.addAll(other.storesParameter);
        copiesIntoNothing.putAll(other.copiesIntoNothing);
        writesNilMap.putAll(other.writesNilMap);
        mapWriteOrigins.putAll(other.mapWriteOrigins);
        fieldMapWrites.putAll(other.fieldMapWrites);
        alwaysAll(storesExhausted, other.storesExhausted);
        alwaysAll(entriesExhausted, other.entriesExhausted);
        alwaysAll(storesNilMap, other.storesNilMap);
        keepLeast(appendedMakes, other.appendedMakes);
        usedMakes.addAll(other.usedMakes);
        keepLeast(fieldMakes, other.fieldMakes);
        likelyCapacities.addAll(other.likelyCapacities);
        keepLeast(appendedFields, other.appendedFields);
        reshapedFields.addAll(other.reshapedFields);
    }

    private static <K, V extends Comparable<V>> void keepLeast(Map<K, V> known, Map<K, V> more) {
        for (Map.Entry<K, V> entry : more.entrySet()) {
            V rival = known.get(entry.getKey());
            if (rival == null || entry.getValue().compareTo(rival) < 0) {
                known.put(entry.getKey(), entry.getValue());
            }
        }
    }

    private static void alwaysAll(Map<String, Boolean> verdicts, Map<String, Boolean> more) {
        for (Map.Entry<String, Boolean> verdict : more.entrySet()) {
            always(verdicts, verdict.getKey(), verdict.getValue());
        }
    }

    boolean hasComplaint() {
        return !appendedMakes.isEmpty()
                || !fieldMakes.isEmpty()
                || copiesIntoNothing.containsValue(true)
                || writesNilMap.containsValue(true);
    }

    void noteTrim(String field, Set<String> alsoReset) {
        Set<String> always = trimmedFields.putIfAbsent(field, new HashSet<>(alsoReset));
        if (always != null) {
            always.retainAll(alsoReset);
        }
    }

    void noteFit(Site append, Fit fit) {
        Set<Fit> seen = fits.get(append);
        if (seen == null) {
            fits.put(append, EnumSet.of(fit));
        } else {
            seen.add(fit);
        }
    }

    /** Keeps, for each key, whether something has been true every time. */
    static <K> void always(Map<K, Boolean> verdicts, K key, boolean holds) {
        verdicts.put(key, holds && verdicts.getOrDefault(key, true));
    }
}
