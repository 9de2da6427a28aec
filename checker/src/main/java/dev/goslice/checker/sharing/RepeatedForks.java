package dev.goslice.checker.sharing;

import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import java.util.List;

/** Finds the loops that extend one slice afresh in each round, and give the result to a call that keeps it. */
final class RepeatedForks {
    private RepeatedForks() {}

    static void check(Walk walk, List<Hazard> hazards) {
        for (int call = 0; call < walk.size && walk.does(Deed.Kind.KEEP); call++) {
            if (walk.action(call).kind() != Kind.CALL) {
                continue;
            }
            for (int append : walk.action(call).operands()) {
                if (append != Action.NONE && isRepeatedAndKept(walk, append, call)) {
                    Place place = new Place(walk.sketch, append);
                    hazards.add(new Hazard(Hazard.Kind.ESCAPING_FORK, place, place, ""));
                }
            }
        }
    }

    private static boolean isRepeatedAndKept(Walk walk, int append, int call) {
        Action action = walk.action(append);
        if (action.kind() != Kind.APPEND || action.has(Action.REASSIGNS) || action.operand(0) == Action.NONE) {
            return false;
        }
        int loop = walk.loopAround(append, call);
        return action.operand(0) < loop
                && outlivesRound(walk, append, call, loop)
                && walk.leads(call, append, false, step -> step < loop || walk.does(step, Deed.Kind.WAIT))
                && walk.program.methods.origins.mayHaveRoom(new Place(walk.sketch, action.operand(0)));
    }

    private static boolean outlivesRound(Walk walk, int append, int call, int loop) {
        for (Deed keep : walk.deeds(call)) {
            if (keep.kind == Deed.Kind.KEEP
                    && keep.holder != null
                    && (keep.holder.isInput() || keep.holder.action < loop)
                    && !keep.has(Deed.CARRIED | Deed.RELEASE)
                    // Which lambda runs depends on the caller, so that is for the caller to show.
                    && !keep.place.sketch().lambda
                    && keep.subject.end() == Alias.End.GROWN
                    && Alias.leadsTo(walk.value(append), keep.route())) {
                return true;
            }
        }
        return false;
    }
}
