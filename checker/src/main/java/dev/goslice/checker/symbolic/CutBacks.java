package dev.goslice.checker.symbolic;

import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.symbolic.Exit.Held;
import dev.goslice.checker.symbolic.Exit.Way;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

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
            Cell cell = held.cell();
            Obj owner = held.owner();
            if (held.way() == Way.RESULT || cell == null || owner == null || !array.input || array.field() == null) {
                continue;
            }
            Slice field = Machine.asKnownSlice(exit.successor(array));
            if (field == null || field.array() != array || field.limit.equals(field.end)) {
                continue;
            }
            if (held.slice() == field && cell.key().equals(array.key) && held.way() == Way.FIELD) {
                checkTrimmed(field);
            } else if (held.way() == Way.CONTAINER || owner.origin == Obj.Origin.LOCAL) {
                checkKept(held, cell, owner, field);
            }
        }
    }

    private void checkKept(Held kept, Cell cell, Obj owner, Slice field) {
        String key = machine.factKey(Objects.requireNonNull(field.array().field()));
        if (isCut(field) && !state.facts.atMost(kept.slice().end, field.end)) {
            machine.evidence.add(Evidence.Fact.CUT_BACK, key, machine.body.key);
            machine.observed.cutBackFields.putIfAbsent(key, machine.hazards.whenRefilled(field, kept.slice(), cell));
        } else if (kept.way() == Way.CONTAINER
                && !kept.slice().length().isZero()
                && state.facts.atMost(field.end, kept.slice().end)) {
            String holder = holderOf(owner);
            if (holder != null) {
                machine.evidence.add(Evidence.Fact.KEPT, key, machine.body.key + ';' + holder);
                machine.observed.keptFields.putIfAbsent(key, machine.hazards.whenRefilled(field, kept.slice(), cell));
            }
        }
    }

    /** An arena cuts its buffer back and drops what was kept of it in one go. */
    private void checkTrimmed(Slice field) {
        if (!isCut(field)) {
            return;
        }
        Set<String> alsoReset = new TreeSet<>();
        for (Obj input : machine.heap.changedInputs) {
            for (Cell cell : state.cellsOf(input)) {
                if (cell.key() instanceof String assigned) {
                    alsoReset.add(assigned);
                }
            }
            if (state.emptied.get(input) != null) {
                alsoReset.add(String.valueOf(holderOf(input)));
            }
        }
        machine.evidence.add(
                Evidence.Fact.TRIMMED,
                machine.factKey(Objects.requireNonNull(field.array().field())),
                ";" + String.join(";", alsoReset) + ";");
    }

    private static @Nullable String holderOf(Obj container) {
        Obj found = container.copyOf == null ? container : container.copyOf;
        return found.field() != null || found.parent == null ? found.field() : holderOf(found.parent);
    }

    /** Whether the last thing done to the header was to shorten it. */
    private static boolean isCut(Slice slice) {
        return slice.cutFrom != null && slice.cutFrom == slice.parent;
    }
}
