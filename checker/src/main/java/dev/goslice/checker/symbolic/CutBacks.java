package dev.goslice.checker.symbolic;

import dev.goslice.checker.symbolic.Exit.Held;
import dev.goslice.checker.symbolic.Exit.Way;

/**
 * Looks, as a path leaves its method, for the first two steps towards a bug that another call completes: a field's
 * elements are kept elsewhere, the field is cut back, and then it is appended to.
 */
final class CutBacks {
    private final Machine machine;
    private final Exit exit;
    private final State state;

    CutBacks(Machine machine, Exit exit) {
        this.machine = machine;
        this.exit = exit;
        this.state = exit.state;
    }

    void check() {
        for (Held held : exit.headers) {
            Obj array = held.slice().array();
            if (held.way() == Way.RESULT || !array.input || array.field() == null) {
                continue;
            }
            Slice field = Machine.asKnownSlice(exit.successor(array));
            if (field == null || field.array() != array || field.limit.equals(field.end)) {
                continue;
            }
            if (held.slice() == field && held.cell().key().equals(array.key) && held.way() == Way.FIELD) {
                checkTrimmed(held);
            } else if (held.way() == Way.CONTAINER || held.owner().origin == Obj.Origin.LOCAL) {
                checkKept(held, field);
            }
        }
    }

    private void checkKept(Held kept, Slice field) {
        if (isCut(field) && !state.facts.atMost(kept.slice().end, field.end)) {
            machine.observed.cutBackFields.putIfAbsent(
                    field.array().field(), machine.hazards.whenRefilled(field, kept.slice(), kept.cell()));
        } else if (kept.way() == Way.CONTAINER
                && !kept.slice().length().isZero()
                && state.facts.atMost(field.end, kept.slice().end)) {
            machine.observed.keptFields.putIfAbsent(
                    field.array().field(), machine.hazards.whenRefilled(field, kept.slice(), kept.cell()));
        }
    }

    /** A method that resets anything else too probably drops what was kept, as an arena does. */
    private void checkTrimmed(Held field) {
        if (!isCut(field.slice())) {
            return;
        }
        for (Obj input : machine.heap.changedInputs) {
            if (input != field.owner() && state.cells.get(input) != null) {
                return;
            }
        }
        for (Cell cell : state.cellsOf(field.owner())) {
            if (cell != field.cell() && !(cell.value() instanceof Linear)) {
                return;
            }
        }
        machine.observed.trimmedFields.add(field.slice().array().field());
    }

    /** Whether the last thing done to the header was to shorten it. */
    private static boolean isCut(Slice slice) {
        return slice.cutFrom != null && slice.cutFrom == slice.parent;
    }
}
