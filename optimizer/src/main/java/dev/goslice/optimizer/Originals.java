package dev.goslice.optimizer;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every class as it was before the pass, by name. Only the thread that runs javac may cause a library to be read. */
final class Originals implements ClassLookup {
    private final ClassLookup libraries;
    private final Map<String, byte @Nullable []> classes = new HashMap<>();
    private final Set<String> missed = new HashSet<>();

    Originals(ClassLookup libraries) {
        this.libraries = libraries;
    }

    void put(String internalName, byte[] bytes) {
        classes.put(internalName, bytes);
    }

    @Override
    public byte @Nullable [] find(String internalName) {
        if (!classes.containsKey(internalName)) {
            classes.put(internalName, libraries.find(internalName));
        }
        return classes.get(internalName);
    }

    /** Reads no library. What was worked out from its answers is void if {@link #hasMissed} is true afterwards. */
    byte @Nullable [] findAtHand(String internalName) {
        if (!classes.containsKey(internalName)) {
            missed.add(internalName);
        }
        return classes.get(internalName);
    }

    boolean hasMissed() {
        return !missed.isEmpty();
    }

    /** Reads the classes that were missed, other than those that javac has yet to write. */
    void fetchMissed(Predicate<String> isToCome) {
        for (String name : Set.copyOf(missed)) {
            if (!isToCome.test(name)) {
                find(name);
                missed.remove(name);
            }
        }
    }
}
