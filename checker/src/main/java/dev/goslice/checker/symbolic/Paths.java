package dev.goslice.checker.symbolic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the number of paths down: merges those that differ only in numbers, and keeps the most unlike of the rest. */
final class Paths {
    private static final Comparator<State> BUSIEST_FIRST =
            (a, b) -> Long.bitCount(a.activeBlocks) == Long.bitCount(b.activeBlocks)
                    ? Integer.compare(b.activity, a.activity)
                    : Long.bitCount(b.activeBlocks) - Long.bitCount(a.activeBlocks);

    private Paths() {}

    static List<State> merge(List<State> states, Machine machine) {
        if (states.size() < 2) {
            return states;
        }
        List<State> distinct = new ArrayList<>(states.size());
        for (State state : states) {
            State twin = withVersion(distinct, state.version);
            if (twin == null) {
                distinct.add(state);
            } else {
                twin.absorb(state, machine);
            }
        }
        return distinct;
    }

    static State busiest(List<State> states) {
        return states.size() == 1 ? states.get(0) : Collections.min(states, BUSIEST_FIRST);
    }

    private static @Nullable State withVersion(List<State> states, int version) {
        for (State state : states) {
            if (state.version == version) {
                return state;
            }
        }
        return null;
    }

    /**
     * Starts with the busiest path, and adds the one farthest in {@link Shape} from those that it has, again and again.
     * A path through blocks that none of them has worked in comes first, and may go beyond {@code limit}.
     */
    static List<State> select(List<State> states, int limit, int limitToCover, Machine machine) {
        states.sort(BUSIEST_FIRST);
        Shape[] shapes = new Shape[states.size()];
        int[] distances = new int[shapes.length];
        for (int i = 0; i < shapes.length; i++) {
            shapes[i] = new Shape(states.get(i), machine);
            distances[i] = Integer.MAX_VALUE;
        }
        List<State> chosen = new ArrayList<>(limit);
        long covered = 0;
        for (int next = 0; next >= 0 && chosen.size() < limitToCover; ) {
            int last = next;
            chosen.add(states.get(last));
            covered |= states.get(last).activeBlocks;
            distances[last] = -1;
            next = -1;
            long best = chosen.size() < limit ? -1 : Integer.MAX_VALUE;
            for (int i = 0; i < shapes.length; i++) {
                distances[i] = Math.min(distances[i], shapes[i].distanceTo(shapes[last]));
                long novelty =
                        ((long) Long.bitCount(states.get(i).activeBlocks & ~covered) << Integer.SIZE) + distances[i];
                if (novelty > best) {
                    best = novelty;
                    next = i;
                }
            }
        }
        return chosen;
    }
}
