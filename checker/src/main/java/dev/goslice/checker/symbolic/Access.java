package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Expr;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.symbolic.Collision.Fate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and writes of elements, which is when damage to a slice comes to matter. */
final class Access {
    private final Machine machine;

    /** When each open loop was entered, outermost first. */
    final List<Integer> loopEntryTimes = new ArrayList<>();

    /** A look at the elements from {@code from} to {@code to}, and how the header was reached. */
    record Read(
            Slice slice, Linear from, Linear to, @Nullable Cell cell, Fate fate) {
        static Read whole(Slice slice, @Nullable Cell cell, Fate fate) {
            return new Read(slice, slice.offset, slice.end, cell, fate);
        }
    }

    Access(Machine machine) {
        this.machine = machine;
    }

    /** Reads a value and everything it holds. */
    void read(State state, Value value) {
        read(state, value, null, new ArrayList<>(), true);
    }

    void read(State state, Cell cell) {
        read(state, cell.value(), cell, new ArrayList<>(), true);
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
            machine.zeros.read(state, slice);
            check(state, Read.whole(slice, cell, Fate.READ));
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
        } else if (owner.members != null && !state.overwrites.isEmpty() && state.emptied.get(owner) == null) {
            for (Map.Entry<Object, Value> member : List.copyOf(owner.members.entrySet())) {
                if (machine.heap.stored(state, owner, member.getKey()) == null) {
                    read(state, member.getValue(), null, seen, false);
                }
            }
        }
    }

    /** An append reads the slice it extends, in that the result begins with those elements. */
    void check(State state, Slice slice) {
        check(state, Read.whole(slice, null, Fate.READ));
    }

    void check(State state, Read read) {
        Slice slice = read.slice();
        if (slice.born == 0 && !slice.length().isZero()) {
            slice.array().contentRead = true;
        }
        checkOverwrites(state, read, null, 0);
        checkElementWrites(state, read);
    }

    /**
     * Reads one element.
     *
     * @param loopDepth the loop that varies the index, or 0; such a loop is taken to read the whole slice
     */
    void readAt(State state, Slice slice, Linear index, int loopDepth) {
        Linear at = slice.offset.plus(index);
        Read one = new Read(slice, at, at.plus(1), null, Fate.READ);
        machine.zeros.read(state, slice);
        if (loopDepth == 0 || loopEntryTimes.isEmpty()) {
            slice.array().contentRead |= slice.born == 0;
            checkOverwrites(state, one, loopEntryTimes.isEmpty() ? null : at, Integer.MAX_VALUE);
            checkElementWrites(state, one);
            if (slice.isOfInput()) {
                machine.record(state, Kind.READ_AT, null, slice, index);
            }
            return;
        }
        slice.array().contentRead |= slice.born == 0;
        int entered = loopEntryTimes.get(Math.min(loopDepth, loopEntryTimes.size()) - 1);
        Read whole = Read.whole(slice, null, Fate.READ);
        checkOverwrites(state, whole, at, entered);
        checkElementWrites(state, whole);
        Chain<Splice> overwrites = state.overwrites.get(slice.array());
        if (slice.isOfInput()
                && (overwrites == null || overwrites.head().time() <= Math.max(loopEntryTimes.get(0), slice.born))) {
            machine.record(state, Kind.READ, null, slice);
        }
    }

    void readThrough(State state, Reference reference) {
        readAt(state, reference.slice, reference.index.minus(reference.slice.offset), 0);
    }

    /** Writes the elements between two indices of the array. */
    void write(State state, Slice slice, Linear from, Linear to) {
        write(state, slice, from, to, slice.parent == null || slice.born != slice.parent.born ? null : slice.maker);
    }

    void writeThrough(State state, Reference reference) {
        write(state, reference.slice, reference.index, reference.index.plus(1), reference.maker);
    }

    private void write(State state, Slice slice, Linear from, Linear to, @Nullable Expr source) {
        machine.zeros.written(state, slice, from, to);
        Generation root = slice.generation.root;

        if (root.hasMoved) {
            state.wroteBehindMove |= state.lastMove != null && state.lastMove.branchOf(slice.generation) != null;
            machine.budget.suspectIf(state.wroteBehindMove);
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

    /**
     * Finds the first splice that wrote over the elements read. One made during the loop that varies {@code index}
     * counts only if it has reached that index, because filtering in place stays behind it.
     */
    private void checkOverwrites(State state, Read read, @Nullable Linear index, int loopEntered) {
        Slice slice = read.slice();
        Facts facts = state.facts;
        Splice first = null;
        Chain<Splice> overwrites = state.overwrites.get(slice.array());
        for (int hops = 0; overwrites != null && hops < Horizon.ANCESTRY; overwrites = overwrites.older(), hops++) {
            Splice splice = overwrites.head();
            if (splice.time() <= slice.born) {
                break;
            }
            machine.budget.suspectIf(true);
            boolean behindIndex = index != null && splice.time() > loopEntered && !reaches(facts, splice, index, slice);
            boolean passed = index != null
                    && isFilteredInPlace(splice, slice)
                    && !(facts.atMost(splice.from(), index) && facts.less(index, splice.to()));
            if (!behindIndex
                    && !passed
                    && !isAheadOfFilter(facts, splice, slice)
                    && !splice.operand().fillsRoomOf(slice)
                    && facts.mayOverlap(splice.from(), splice.to(), slice.offset, slice.end)
                    && facts.mayOverlap(splice.from(), splice.to(), read.from(), read.to())
                    && !splice.operand().startsAfter(slice.end)
                    && !slice.startsAfter(splice.to())) {
                first = splice;
            }
        }
        if (first != null && !Zeros.isBlank(slice)) {
            machine.hazards.overwritten(state, first, read);
        }
    }

    /** Whether a loop that is still open writes the slice's elements back to its front. */
    private boolean isFilteredInPlace(Splice splice, Slice slice) {
        return splice.time() > loopEntryTimes.get(0) && splice.operand().cutFrom == slice && !splice.has(Step.DELETES);
    }

    /** A later part of a slice that is being filtered in place is taken to be what has yet to be looked at. */
    private static boolean isAheadOfFilter(Facts facts, Splice splice, Slice part) {
        Slice filtered = splice.operand().cutFrom;
        return splice.has(Step.IN_LOOP)
                && splice.replacesOperand()
                && !splice.has(Step.DELETES)
                && filtered != null
                && part.parent == filtered
                && !part.offset.equals(filtered.offset)
                && !facts.less(part.offset, splice.to());
    }

    /** An index that we have lost count of is taken to be ahead of the writes; a write at an unknown place is not. */
    private static boolean reaches(Facts facts, Splice splice, Linear index, Slice slice) {
        boolean counted = index.differsByConstantFrom(slice.offset);
        return !facts.atMost(splice.to(), index)
                && (counted ? !facts.less(index, splice.from()) : facts.atMost(splice.from(), index));
    }

    /** Finds writes that the reader may not see, or may see by accident, depending on whether an append moved. */
    private void checkElementWrites(State state, Read read) {
        Generation reader = read.slice().generation;
        Chain<ElementWrite> writes = state.elementWrites.get(reader.root.array);
        for (int hops = 0; writes != null && hops < Limit.CELLS.value; writes = writes.older(), hops++) {
            ElementWrite write = writes.head();
            Generation writer = write.through().generation;
            Generation readerThen = reader.asOf(write.time());
            if (writer == readerThen) {
                continue;
            }
            machine.budget.suspectIf(true);
            Generation ahead = readerThen.branchOf(writer);
            Generation move = ahead != null ? ahead : writer.branchOf(readerThen);
            // Only the elements that were there before the move exist on both sides of it.
            if (move != null
                    && state.facts.mayOverlap(write.from(), write.to(), read.from(), read.to())
                    && mayHaveMoved(state, move.cause(), write.from(), write.to())
                    && mayHaveMoved(state, move.cause(), read.from(), read.to())) {
                machine.hazards.diverged(state, move.cause(), write, read, ahead != null);
            }
        }
    }

    private static boolean mayHaveMoved(State state, Splice move, Linear from, Linear to) {
        return state.facts.mayOverlap(from, to, move.operand().offset, move.from());
    }
}
