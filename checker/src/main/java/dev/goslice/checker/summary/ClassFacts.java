package dev.goslice.checker.summary;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What other files need to know of a top-level class and the classes inside it.
 *
 * @param sketches those of all its methods, private ones too
 * @param evidence what its methods showed, which only the rest of its own compilation needs
 * @param closedFields the fields that other packages cannot assign
 * @param exhaustedFields the fields that never hold a slice with spare capacity
 * @param structClasses the classes that it makes value element types of
 * @param pointerClasses the classes that it makes pointer element types of
 */
public record ClassFacts(
        Map<String, MethodSummary> methods,
        Map<String, Sketch> sketches,
        Evidence evidence,
        Set<String> closedFields,
        Set<String> exhaustedFields,
        Set<String> structClasses,
        Set<String> pointerClasses) {

    /** Empty facts to add to, sorted so that equal facts are written alike. */
    public static ClassFacts empty() {
        return new ClassFacts(
                new TreeMap<>(),
                new TreeMap<>(),
                new Evidence(),
                new TreeSet<>(),
                new TreeSet<>(),
                new TreeSet<>(),
                new TreeSet<>());
    }
}
