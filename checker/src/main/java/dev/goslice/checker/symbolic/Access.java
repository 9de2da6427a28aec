package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Step.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the reads and writes of elements. */
final class Access {
    private final Machine machine;

    Access(Machine machine) {
        this.machine = machine;
    }

    /** Reads a value and everything it holds. */
    void read(State state, Value value) {
        read(state, value, null, new ArrayList<>(), true);
    }

    void readUnrecorded(State state, Cell cell) {
        read(state, cell.value(), cell, new ArrayList<>(), false);
    }

    /** Reads it without telling the caller, who will know better what happens to it. */
    void readUnrecorded(State state, Value value) {
        read(state, value, null, new ArrayList<>(), false);
    }

    private void read(State state, Value value, @Nullable Cell cell, List<Value> seen, boolean recorded) {
        if (value instanceof Linear || seen.size() >= Limit.REACH.value || seen.contains(value)) {
            return;
        }
        seen.add(value);
        if (value instanceof Reference reference) {
            readThrough(state, reference);
        }
        Slice slice = Machine.asKnownSlice(value);
        Obj owner = machine.object(value);
        if (slice != null) {
            use(state, Read.whole(slice, Read.Use.LOOKED_AT, cell));
        }
        if (recorded && (slice == null ? owner.input : slice.isOfInput())) {
            owner.contentRead |= slice == null;
            machine.record(state, Kind.READ, null, value);
        }
        if (owner.isClosure()) {
            return;
        }
        for (Cell held : state.cellsOf(owner)) {
            if (slice == null || Heap.isWithin(state, held, slice)) {
                read(state, held.value(), held, seen, recorded);
            }
        }
        if (owner.partsOf != null) {
            read(state, owner.partsOf, cell, seen, recorded);
        } else if (owner.members != null && !state.overwrites.isEmpty() && !state.hasRemovedFrom(owner)) {
            for (Map.Entry<Object, Value> member : List.copyOf(owner.members.entrySet())) {
                if (state.stored(owner, member.getKey()) == null) {
                    read(state, member.getValue(), null, seen, false);
                }
            }
        }
    }

    void use(State state, Read read) {
        Slice slice = read.slice();
        Obj first = slice.generation.root.array;
        first.touched |= read.use() == Read.Use.LOOKED_AT && slice.born == first.madeAt;
        slice.array().contentRead |=
                slice.born == 0 && !slice.length().isZero() && read.use() != Read.Use.LEFT_IN_FIELD;
        for (Observer observer : machine.observers) {
            observer.read(state, read);
        }
    }

    /**
     * Reads one element.
     *
     * @param loopDepth the loop that varies the index, or 0; such a loop is taken to read the whole slice
     */
    void readAt(State state, Slice slice, Linear index, int loopDepth) {
        List<Integer> loops = machine.loopEntryTimes;
        Linear at = slice.offset.plus(index);
        if (loopDepth == 0 || loops.isEmpty()) {
            use(
                    state,
                    new Read(slice, at, at.plus(1), Read.Use.LOOKED_AT, null, loops.isEmpty() ? null : at, Read.NEVER));
            if (slice.isOfInput()) {
                machine.record(state, Kind.READ_AT, null, slice, index);
            }
            return;
        }
        int entered = loops.get(Math.min(loopDepth, loops.size()) - 1);
        use(state, new Read(slice, slice.offset, slice.end, Read.Use.LOOKED_AT, null, at, entered));
        if (slice.isOfInput() && !state.wasSplicedAfter(slice.array(), Math.max(loops.get(0), slice.born))) {
            machine.record(state, Kind.READ, null, slice);
        }
    }

    /** A loop reads a slice through its pointers as it does by index. A pointer held across a splice names one element. */
    void readThrough(State state, Reference reference) {
        List<Integer> loops = machine.loopEntryTimes;
        int depth = reference.loopDepth;
        boolean inItsLoop = depth > 0 && depth <= loops.size() && loops.get(depth - 1) < reference.takenAt;
        boolean fresh = !state.wasSplicedAfter(reference.slice.array(), reference.takenAt);
        readAt(state, reference.slice, reference.index.minus(reference.slice.offset), inItsLoop && fresh ? depth : 0);
    }

    /** Writes the elements between two indices of the array. */
    void write(State state, Slice slice, Linear from, Linear to) {
        write(state, slice, from, to, slice.parent == null || slice.born != slice.parent.born ? null : slice.maker);
    }

    void writeThrough(State state, Reference reference) {
        write(state, reference.slice, reference.index, reference.index.plus(1), reference.maker);
    }

    private void write(State state, Slice slice, Linear from, Linear to, @Nullable Expr source) {
        for (Observer observer : machine.observers) {
            observer.written(state, slice, from, to);
        }
        Generation root = slice.generation.root;
        root.array.touched = true;

        if (root.hasMoved) {
            machine.budget.suspectIf(state.lastMove != null && state.lastMove.branchOf(slice.generation) != null);
            ElementWrite write = new ElementWrite(
                    slice, from, to, machine.tick(), machine.instruction.site(), machine.subject(state, slice), source);
            state.elementWrites = state.elementWrites.with(
                    machine.serial(root.array), new Chain<>(write, state.elementWrites.get(root.array)));
            machine.credit(state);
        }
        if (slice.isOfInput()) {
            // In a loop the index stands for any, since only the first rounds are run.
            boolean anywhere = machine.loopDepth > 0 && !state.facts.equal(to, slice.end);
            Linear start = anywhere ? Linear.ZERO : from.minus(slice.offset);
            machine.record(state, Kind.WRITE, null, slice, start, anywhere ? slice.length() : to.minus(slice.offset));
        }
    }
}
