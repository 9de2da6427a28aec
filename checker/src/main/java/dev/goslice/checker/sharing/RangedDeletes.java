package dev.goslice.checker.sharing;

import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import java.util.List;

/** Finds the for-each loops that go on after a call has deleted from the slice that they range over. */
final class RangedDeletes {
    private RangedDeletes() {}

    static void check(Walk walk, List<Hazard> hazards) {
        for (int load = 0; load < walk.size; load++) {
            if (walk.action(load).kind() != Kind.LOAD || !walk.action(load).has(Action.RANGED)) {
                continue;
            }
            int loop = walk.loopAround(load, load);
            for (int i = load + 1; loop >= 0 && i < walk.size && walk.loopAround(load, i) == loop; i++) {
                if (deletes(walk, i, load) && goesOn(walk, i, load, loop)) {
                    Hazard.Kind kind =
                            seeks(walk, i, load) ? Hazard.Kind.REMOVED_WHILE_RANGED : Hazard.Kind.DELETED_WHILE_RANGED;
                    hazards.add(new Hazard(kind, new Place(walk.sketch, i), new Place(walk.sketch, load), ""));
                }
            }
        }
    }

    /** Of the slices in a map, the one that loses the loop's own element is the one that the loop is on. */
    private static boolean deletes(Walk walk, int action, int load) {
        for (Deed deed : walk.deeds(action)) {
            if (deed.kind == Deed.Kind.SHIFT
                    && !deed.has(Deed.PARTLY)
                    && deed.has(Deed.REASSIGNS)
                    && Alias.leadsTo(walk.operand(load, 0), deed.route())
                    && (!deed.route().inElement
                            || deed.place.sketch() != walk.sketch && meansOwnElement(walk, action, load))) {
                return true;
            }
        }
        return false;
    }

    private static boolean meansOwnElement(Walk walk, int call, int load) {
        return walk.action(call).has(Action.INDEXED) || seeks(walk, call, load);
    }

    private static boolean seeks(Walk walk, int call, int load) {
        for (Deed deed : walk.deeds(call)) {
            if (deed.kind == Deed.Kind.COMPARE && Alias.leadsTo(walk.value(load), deed.route())) {
                return true;
            }
        }
        return false;
    }

    private static boolean goesOn(Walk walk, int delete, int load, int loop) {
        return walk.leads(delete, load, false, i -> i < loop);
    }
}
