package dev.goslice.checker.sharing;

import dev.goslice.checker.summary.Action;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds the appends that two threads can make at once to one variable or one array. */
final class Races {
    private final Walk walk;
    private final List<Hazard> hazards;

    Races(Walk walk, List<Hazard> hazards) {
        this.walk = walk;
        this.hazards = hazards;
    }

    void check() {
        for (int i = 0; i < walk.size; i++) {
            for (Deed deed : walk.deeds(i)) {
                if (deed.has(Deed.ON_THREAD) && isUnguarded(deed) && hasRival(i, deed)) {
                    report(i, deed);
                }
            }
        }
    }

    /** An append that is stored back counts as the update that it is part of. */
    private static boolean isUnguarded(Deed deed) {
        boolean writes =
                deed.kind == Deed.Kind.UPDATE || deed.kind == Deed.Kind.APPEND && !deed.subject.has(Alias.SHIFTED);
        return writes && !deed.has(Deed.LOCKED) && !deed.subject.has(Alias.VAGUE);
    }

    private boolean hasRival(int start, Deed deed) {
        IntPredicate ends = i -> walk.does(i, Deed.Kind.WAIT) || redefinesAny(i, start, deed);
        if (ends.test(start)) {
            return false;
        }
        for (int i = 0; i < walk.size; i++) {
            for (Deed other : walk.deeds(i)) {
                if (isSameTarget(deed, other)
                        && isUnguarded(other)
                        && (i != start || other == deed && !isRetried(start))
                        && !ends.test(i)
                        && walk.leads(start, i, false, ends)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A loop that makes the same call until it can leave is trying again, and only the last try starts the thread. */
    private boolean isRetried(int call) {
        int loop = walk.loopAround(call, call);
        if (loop < 0 || walk.action(call).has(Action.STARTED | Action.RANGED)) {
            return false;
        }
        for (int operand : walk.action(call).operands()) {
            if (operand >= loop) {
                return false;
            }
        }
        for (int exit = call + 1; exit < walk.size; exit++) {
            if (walk.action(exit).kind() == Action.Kind.RETURN && walk.leads(call, exit, false, i -> i <= loop)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSameTarget(Deed deed, Deed other) {
        return other.kind == deed.kind && other.route() == deed.route() && other.field.equals(deed.field);
    }

    /** Whether the action makes another of the objects that the same deed may be done to. */
    private boolean redefinesAny(int action, int start, Deed deed) {
        for (Deed sibling : walk.deeds(start)) {
            // Of several variables that a table hands out, each thread is likely to get its own.
            boolean oneOfMany = deed.kind == Deed.Kind.UPDATE && sibling.route() != deed.route();
            if (sibling.kind == deed.kind
                    && sibling.place.equals(deed.place)
                    && (oneOfMany || walk.redefines(action, sibling.route()))) {
                return true;
            }
        }
        return false;
    }

    private void report(int start, Deed deed) {
        Place cause = new Place(walk.sketch, start);
        if (deed.kind == Deed.Kind.UPDATE) {
            String field = deed.route().then(deed.field).declaredField();
            hazards.add(0, new Hazard(Hazard.Kind.LOST_UPDATE, deed.place, cause, field));
            deed.reported = true;
        } else if (!isPartOfUpdate(start, deed) && walk.program.mayHaveRoom(deed.subject, walk.sketch)) {
            hazards.add(new Hazard(
                    Hazard.Kind.RACING_FORK, deed.place, cause, deed.route().declaredField()));
            deed.reported = true;
        }
    }

    private boolean isPartOfUpdate(int start, Deed append) {
        for (Deed deed : walk.deeds(start)) {
            if (deed.kind == Deed.Kind.UPDATE && deed.place.sketch() == append.place.sketch()) {
                return true;
            }
        }
        return false;
    }
}
