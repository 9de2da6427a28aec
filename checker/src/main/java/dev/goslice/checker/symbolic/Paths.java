package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Body;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the number of paths down: merges those that treat slices alike, and prefers the busiest of the rest. */
final class Paths {
    private static final Comparator<State> BUSIEST_FIRST =
            (a, b) -> Long.bitCount(a.activeBlocks) == Long.bitCount(b.activeBlocks)
                    ? Integer.compare(b.activity, a.activity)
                    : Long.bitCount(b.activeBlocks) - Long.bitCount(a.activeBlocks);

    private Paths() {}

    static List<State> merge(List<State> states) {
        if (states.size() < 2) {
            return states;
        }
        List<State> distinct = new ArrayList<>(states.size());
        for (State state : states) {
            State twin = withVersion(distinct, state.version);
            if (twin == null) {
                distinct.add(state);
            } else {
                twin.absorb(state);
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
     * Prefers, in this order: paths that between them cover every active block, the one nearest to a bug, the one
     * that undoes least, and those through other sets of active blocks.
     */
    static List<State> select(List<State> states, int limit, int limitToCover, Body body) {
        states.sort(BUSIEST_FIRST);
        List<State> chosen = new ArrayList<>(limit);
        long covered = 0;
        for (State state : states) {
            if (chosen.size() < limitToCover && (chosen.isEmpty() || (state.activeBlocks & ~covered) != 0)) {
                chosen.add(state);
                covered |= state.activeBlocks;
            }
        }
        if (chosen.size() >= limit) {
            return chosen;
        }
        State nearestBug = null;
        int mostAtRisk = 0;
        for (State state : states) {
            int atRisk = state.variablesAtRisk(body);
            if (atRisk > mostAtRisk) {
                nearestBug = state;
                mostAtRisk = atRisk;
            }
        }
        if (nearestBug != null && !chosen.contains(nearestBug)) {
            chosen.add(nearestBug);
        }
        State quietest = states.get(states.size() - 1);
        if (chosen.size() < limit && !chosen.contains(quietest)) {
            chosen.add(quietest);
        }
        for (State state : states) {
            if (chosen.size() < limit - 1 && !hasSameBlocks(chosen, state)) {
                chosen.add(state);
            }
        }
        for (State state : states) {
            if (chosen.size() < limit && !chosen.contains(state)) {
                chosen.add(state);
            }
        }
        return chosen;
    }

    private static boolean hasSameBlocks(List<State> states, State candidate) {
        for (State state : states) {
            if (state.activeBlocks == candidate.activeBlocks) {
                return true;
            }
        }
        return false;
    }
}
