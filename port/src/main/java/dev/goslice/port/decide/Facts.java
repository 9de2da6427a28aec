package dev.goslice.port.decide;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one part of a program shows about how another must be written. The program is translated on the hope that none
 * of this holds, and again whenever a fact turns up that was asked about too early. Facts are only ever added, so that
 * comes to an end.
 */
public final class Facts {
    public enum Kind {
        /** A struct is changed in place or pointed to, so it cannot be a record. */
        MUTABLE,
        /** Values of a type are put into interfaces. */
        BOXED,
        /** A pointer that may be nil is put into an interface. */
        NIL_IN_INTERFACE,
        /** A method is called on a pointer that is evidently nil at times. */
        CALLED_ON_NIL,
        /** A class or member is used from another package or through an interface. */
        PUBLIC,
        /** A package-level variable is assigned after its declaration. */
        ASSIGNED,
        /** A package-level variable's address is taken. */
        ADDRESSED,
        /** A package-level variable has an initial value that is not translated. */
        UNTRANSLATED,
        /** A struct has a literal with all its fields. */
        CONSTRUCTED,
        /** A field is set by a literal that leaves others out. */
        SET_BY_NAME,
        /** A method's Java name would be that of another in the same class. */
        CLASHES,
        /** A generic declaration has several instances. */
        SEVERAL_INSTANCES,
        /** The interfaces that the program uses. */
        INTERFACE,
        /** The library's types that the program uses. */
        LIBRARY_TYPE,
        /** A package does something when it is initialised. */
        INITIALISES
    }

    private final Map<Kind, Set<Object>> known = new EnumMap<>(Kind.class);
    private final Set<Object> denied = new HashSet<>();
    private boolean outdated;

    public boolean holds(Kind kind, Object subject) {
        if (subjects(kind).contains(subject)) {
            return true;
        }
        denied.add(List.of(kind, subject));
        return false;
    }

    /** Everything of which the fact holds, in the order of discovery. */
    public <T> List<T> all(Kind kind, Class<T> type) {
        denied.add(kind);
        List<T> all = new ArrayList<>();
        subjects(kind).forEach(subject -> all.add(type.cast(subject)));
        return all;
    }

    public void add(Kind kind, Object subject) {
        if (subjects(kind).add(subject)) {
            outdated |= denied.contains(kind) || denied.contains(List.of(kind, subject));
        }
    }

    /** Whether an answer given since the last call has turned out wrong. */
    public boolean takeOutdated() {
        boolean was = outdated;
        outdated = false;
        denied.clear();
        return was;
    }

    private Set<Object> subjects(Kind kind) {
        return known.computeIfAbsent(kind, key -> new LinkedHashSet<>());
    }
}
