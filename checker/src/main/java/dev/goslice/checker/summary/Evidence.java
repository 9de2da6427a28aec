package dev.goslice.checker.summary;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the paths of methods showed about fields, callees and places, which is added up over the whole compilation
 * before it decides anything. Each fact has a subject, and perhaps a detail.
 */
public final class Evidence {
    private final Map<Fact, Map<String, Set<String>>> facts = new EnumMap<>(Fact.class);

    /** The names are part of the sidecar format. Places are given by their anchors. */
    public enum Fact {
        /** A caller saw an append stay in its array, move, or do either: the detail is a {@code Fit}. */
        FIT,
        /** A caller followed a method's paths. */
        REPLAYED,
        /** It did so in a loop, or on objects that it had lost track of. */
        REPLAYED_IN_PART,
        /** A caller in another file saw an append to a field overwrite an earlier result. */
        HARMFUL_FORK,
        /** A collision is reported that concerns a method or a field, so that one finding about it is enough. */
        EXPLAINED,

        /** A field is appended to at the place in the detail. */
        APPENDED,
        /** A field's elements are written or resliced. */
        RESHAPED,
        /** The zeros of a make are followed by what the place in the detail appends. */
        ZEROS_APPENDED_TO,
        /** The make's own method appends up to that many elements in a loop, and never uses the zeros. */
        ZEROS_COUNTED,
        /** The zeros of a make are filled, read, cut off or counted in the capacity. */
        ZEROS_USED,
        /** A make goes untouched into the field in the detail. */
        ZEROS_STORED,
        /** The length of a make could be meant as a capacity. */
        LIKELY_CAPACITY,

        /** A class shows a {@code Claim}, whose predicate is the detail. */
        CLAIMED
    }

    public void add(Fact fact, String subject) {
        add(fact, subject, "");
    }

    public void add(Fact fact, String subject, String detail) {
        Map<String, Set<String>> subjects = facts.get(fact);
        if (subjects == null) {
            subjects = new HashMap<>();
            facts.put(fact, subjects);
        }
        Set<String> details = subjects.get(subject);
        if (details == null) {
            details = new TreeSet<>();
            subjects.put(subject, details);
        }
        details.add(detail);
    }

    public void addAll(Evidence other) {
        for (Fact fact : other.facts.keySet()) {
            for (String subject : other.subjects(fact)) {
                for (String detail : other.details(fact, subject)) {
                    add(fact, subject, detail);
                }
            }
        }
    }

    public void remove(Fact fact, Set<String> subjects) {
        if (facts.containsKey(fact)) {
            subjects(fact).removeAll(subjects);
        }
    }

    public boolean has(Fact fact, String subject) {
        return !details(fact, subject).isEmpty();
    }

    public boolean hasAny(Fact fact) {
        return facts.containsKey(fact);
    }

    /** In no order. */
    public Set<String> subjects(Fact fact) {
        return facts.getOrDefault(fact, Map.of()).keySet();
    }

    /** In alphabetical order. */
    public Set<String> details(Fact fact, String subject) {
        return facts.getOrDefault(fact, Map.of()).getOrDefault(subject, Set.of());
    }
}
