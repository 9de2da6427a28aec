package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.symbolic.Access.Read;
import dev.goslice.checker.symbolic.Collision.Fate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One path as it leaves the method: what gets out, whether that is damaged, and whether the next call will damage it. */
final class Exit {
    final State state;
    final @Nullable Value result;

    /** The objects and arrays that get out, and the headers in them. */
    final List<Obj> objects = new ArrayList<>();

    final List<Held> headers = new ArrayList<>();

    private final Machine machine;

    /** How a header gets out. */
    enum Way {
        RESULT,
        /** In a field of one of the caller's objects, where the next call would replace it. */
        FIELD,
        /** In one of the caller's containers, where it would stay. */
        CONTAINER
    }

    record Held(Slice slice, @Nullable Cell cell, @Nullable Obj owner, Way way) {}

    private Exit(Machine machine, State state, @Nullable Value result) {
        this.machine = machine;
        this.state = state;
        this.result = result;
    }

    static Exit leave(Machine machine, State state, @Nullable Value result) {
        Exit exit = new Exit(machine, state, result);
        for (Obj input : machine.heap.changedInputs) {
            exit.collectContents(input, null, Way.FIELD);
        }
        if (result != null) {
            exit.collect(result, null, null, Way.RESULT);
        }
        exit.checkDamage();
        new CutBacks(machine, exit).check();
        exit.checkRewrites();
        for (Obj array : machine.slicing.overwrittenInputs) {
            if (array.parent != null && array.key != null && state.overwrites.get(array) != null) {
                exit.checkShared(array);
            }
        }
        return exit;
    }

    /** Whether some path returns an extension of the caller's slice, and none stores one for the caller to find. */
    static boolean wrapsAppend(List<Exit> exits) {
        boolean returned = false;
        for (Exit exit : exits) {
            for (Held held : exit.headers) {
                if (held.slice().extendsInput && held.way() != Way.RESULT) {
                    return false;
                }
                returned |= held.slice().extendsInput;
            }
        }
        return returned;
    }

    private void collect(Value value, @Nullable Cell cell, @Nullable Obj owner, Way way) {
        Slice slice = Machine.asKnownSlice(value);
        if (slice != null && headers.size() < Limit.REACH.value) {
            headers.add(new Held(slice, cell, owner, way));
        }
        if (!(value instanceof Linear) && !machine.object(value).input) {
            collectContents(machine.object(value), slice, way);
        }
    }

    private void collectContents(Obj object, @Nullable Slice window, Way way) {
        if (objects.size() >= Limit.REACH.value || objects.contains(object)) {
            return;
        }
        objects.add(object);
        for (Cell cell : state.cellsOf(object)) {
            if (window == null || Heap.isWithin(state, cell, window)) {
                collect(
                        cell.value(),
                        cell,
                        object,
                        way == Way.FIELD && !cell.isField() && isLasting(object) ? Way.CONTAINER : way);
            }
        }
    }

    /** Whether a container outlives the call: it is the caller's, or holds what one of the caller's held. */
    private static boolean isLasting(Obj container) {
        return container.input || container.copyOf != null && container.copyOf.input;
    }

    private void checkDamage() {
        for (Held held : headers) {
            if (held.way() != Way.FIELD || !isScratch(held.slice())) {
                machine.access.check(
                        state,
                        Read.whole(held.slice(), held.cell(), held.way() == Way.RESULT ? Fate.RETURNED : Fate.KEPT));
            }
        }
    }

    private void checkRewrites() {
        for (Map.Entry<Site, Slice> rewrite : machine.slicing.rewrittenInPlace.entrySet()) {
            Slice whole = rewrite.getValue();
            Chain<Splice> overwrites = state.overwrites.get(whole.array());
            boolean complete = state.facts.equal(
                    overwrites == null ? whole.offset : overwrites.head().to(), whole.end);
            Observations.always(machine.observed.fillsBuffer, rewrite.getKey(), complete);
        }
    }

    /** A field that is cut back and refilled, and whose old elements the method never looks at. */
    private boolean isScratch(Slice field) {
        Chain<Splice> overwrites = state.overwrites.get(field.array());
        return overwrites != null && overwrites.head().operand().cutFrom == field && !field.array().contentRead;
    }

    /** What is now in the place where one of the caller's values was found, also if its holder was replaced. */
    Value successor(Obj found) {
        if (found.parent == null || found.key == null) {
            return found;
        }
        Obj holder = machine.object(successor(found.parent));
        for (Cell cell : state.cellsOf(holder)) {
            if (!cell.isField() && cell.value() instanceof Obj struct && struct.copyOf == found) {
                return struct;
            }
        }
        return machine.heap.current(state, holder, found.key);
    }

    /** Checks an array that a field or element held on entry. */
    private void checkShared(Obj array) {
        Slice entry = machine.slice(array);
        Slice current = Machine.asKnownSlice(successor(array));
        if (current == null || current.array() != array || array.fieldName() == null) {
            return;
        }
        if (current == entry && array.contentRead && state.emptied.get(Objects.requireNonNull(array.parent)) == null) {
            machine.access.check(state, Read.whole(entry, null, Fate.KEPT));
        }
        List<Splice> splices = new ArrayList<>();
        for (Chain<Splice> chain = state.overwrites.get(array); chain != null; chain = chain.older()) {
            splices.add(chain.head());
        }
        Splice first = splices.get(splices.size() - 1);
        boolean followsEnd = !entry.end.isConstant() && first.from().factorOf(entry.end.symbols[0]) > 0;
        Linear nextWrite = first.from().plus(followsEnd ? current.end.minus(entry.end) : current.offset);
        boolean forks = followsEnd && state.facts.atMost(current.end, nextWrite);
        for (Held held : headers) {
            Slice slice = held.slice();

            if (slice.array() != array
                    || slice.born == 0
                    || held.cell() != null && held.cell().key().equals(array.key) && slice == current
                    || state.facts.atMost(slice.end, nextWrite)) {
                continue;
            }
            boolean kept = held.way() == Way.CONTAINER && !isNextInLine(held, array);
            if (kept || forks && held.way() != Way.CONTAINER) {
                machine.hazards.overwrittenNextTime(
                        firstPast(nextWrite, splices),
                        slice,
                        held.cell(),
                        kept ? Fate.KEPT_BEFORE_NEXT_CALL : Fate.RETURNED_BEFORE_NEXT_CALL);
            }
        }
    }

    /** In {@code rows[i + 1] = append(rows[i], x)} each row is extended only once. */
    private static boolean isNextInLine(Held held, Obj array) {
        return held.owner() == array.parent
                && held.cell() != null
                && held.cell().key() instanceof Linear target
                && array.key instanceof Linear source
                && target.differsByConstantFrom(source);
    }

    private Splice firstPast(Linear index, List<Splice> newestFirst) {
        int position = newestFirst.size() - 1;
        while (position > 0 && state.facts.atMost(newestFirst.get(position).to(), index)) {
            position--;
        }
        return newestFirst.get(position);
    }
}
