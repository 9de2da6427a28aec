package dev.goslice.checker.sharing;

import java.util.List;

/** Finds the decoding methods that leave their caller's bytes in the object that they decode into. */
final class Decoders {
    private Decoders() {}

    static void check(Walk walk, List<Hazard> hazards) {
        if (!Conventions.isDecoder(walk.sketch)) {
            return;
        }
        for (Memory.Held held : walk.exit.inInputs()) {
            Place store = held.alias().since();
            if (store != null
                    && Conventions.isBorrowed(held.alias().route())
                    && held.alias().isSliceInUse()
                    && storesSlice(store)) {
                hazards.add(new Hazard(Hazard.Kind.KEPT_BY_DECODER, store, store, ""));
                return;
            }
        }
    }

    /** The argument of {@code scan} may be kept as long as it is not taken for a slice. */
    private static boolean storesSlice(Place store) {
        return store.isCall() ? Conventions.takesBytes(store.action()) : store.subject() != null;
    }
}
