package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.summary.Action;
import java.util.List;
import java.util.Map;

/**
 * Finds the methods that return a copy of their object with a slice that both will go on appending to. The first append
 * on either side then writes the same spare element.
 */
final class SharedRoom {
    private SharedRoom() {}

    static void check(Walk walk, List<Hazard> hazards) {
        Map<String, Place> growing =
                walk.sketch.exported ? walk.program.methods.appendsToOwnFields(Keys.owner(walk.sketch.key)) : Map.of();
        for (Memory.Held held : growing.isEmpty() ? List.<Memory.Held>of() : walk.exit.contents(walk.result)) {
            Route copy = held.alias().route();
            for (Map.Entry<String, Place> field : growing.entrySet()) {
                if (copy.start == Route.Start.NEW && copy.length == 0 && sharesRoom(walk, copy, field.getKey())) {
                    Place making = new Place(walk.sketch, copy.action);
                    if (!isLeftToCallee(walk, making)) {
                        hazards.add(new Hazard(Hazard.Kind.SHARED_ROOM, making, field.getValue(), field.getKey()));
                    }
                    return;
                }
            }
        }
    }

    /** A method that only asks another public one for the copy adds nothing to that one's finding. */
    private static boolean isLeftToCallee(Walk walk, Place making) {
        return making.isCall()
                && Keys.owner(making.action().name()).equals(Keys.owner(walk.sketch.key))
                && walk.program.methods.callsExported(making);
    }

    private static boolean sharesRoom(Walk walk, Route copy, String field) {
        List<Alias> value = walk.exit.at(copy.then(field));
        // A method that looks at the slice and sometimes replaces it copies all but an empty one.
        if (value.size() > 1 && loads(walk, field)) {
            return false;
        }
        for (Alias slice : value) {
            Route array = slice.route();
            if (array.start == Route.Start.PARAMETER
                    && array.action == 0
                    && array.length == 1
                    && array.field.equals(field)
                    && slice.end() == Alias.End.SAME
                    && !walk.exit.cells.containsKey(array)) {
                return walk.program.mayHaveRoom(field);
            }
        }
        return false;
    }

    private static boolean loads(Walk walk, String field) {
        for (Action action : walk.sketch.actions) {
            if (action.kind() == Action.Kind.LOAD && action.name().equals(field)) {
                return true;
            }
        }
        return false;
    }
}
