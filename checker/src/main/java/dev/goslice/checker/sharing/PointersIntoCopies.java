package dev.goslice.checker.sharing;

import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.summary.Action;
import dev.goslice.checker.summary.Action.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds the writes through a pointer to a field of an element's copy, when nothing else looks at that copy again. */
final class PointersIntoCopies {
    private PointersIntoCopies() {}

    static void check(Walk walk, List<Hazard> hazards) {
        for (int pointer = 0; pointer < walk.size; pointer++) {
            Action action = walk.action(pointer);
            if (action.kind() != Kind.NEW
                    || !action.has(Action.RANGED)
                    || walk.value(pointer).isEmpty()) {
                continue;
            }
            Route route = walk.value(pointer).get(0).route();
            int write = lastWrite(walk, route);
            if (write >= 0 && !isUsedAfter(walk, write, route) && !getsOut(walk, route)) {
                Place cause = new Place(walk.sketch, write);
                hazards.add(new Hazard(Hazard.Kind.WRITTEN_INTO_COPY, new Place(walk.sketch, pointer), cause, ""));
            }
        }
    }

    private static int lastWrite(Walk walk, Route pointer) {
        for (int i = walk.size - 1; i > pointer.action; i--) {
            for (Deed deed : walk.deeds(i)) {
                if (deed.kind == Deed.Kind.STORE && deed.route() == pointer && deed.field.equals(Keys.POINTEE)) {
                    return i;
                }
            }
        }
        return -1;
    }

    private static boolean isUsedAfter(Walk walk, int write, Route pointer) {
        for (int i = write + 1; i < walk.size; i++) {
            for (int position = 0; position < walk.action(i).operands().length; position++) {
                if (Alias.leadsTo(walk.operand(i, position), pointer)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean getsOut(Walk walk, Route pointer) {
        List<Memory.Held> left = new ArrayList<>(walk.exit.contents(walk.result));
        left.addAll(walk.exit.inInputs());
        for (Memory.Held held : left) {
            if (held.alias().route() == pointer) {
                return true;
            }
        }
        return false;
    }
}
