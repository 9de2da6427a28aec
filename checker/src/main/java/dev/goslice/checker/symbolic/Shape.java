package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a path's variables, fields and containers share arrays, without its numbers. Each trait of one header, or of two,
 * is hashed to a bit, so two paths are as far apart as the number of bits in which they differ.
 */
final class Shape {
    private static final int HASH_BITS = 8;

    /** How many headers are compared, and how many objects deep they are looked for. */
    private static final int HEADERS = 24;

    private static final int DEPTH = 2;

    private final State path;
    private final long[] traits = new long[(1 << HASH_BITS) / Long.SIZE];
    private final List<Held> headers = new ArrayList<>();

    /** A header, with a number for the place that holds it which is the same on every path. */
    private record Held(int place, Slice slice) {}

    private enum Trait {
        CUT_BACK,
        CUT_AND_REFILLED,
        OVERWRITTEN,
        MISSED_A_WRITE,
        SAME_ARRAY,
        MAY_HAVE_PARTED,
        /** An append to the other header would write into this one. */
        IN_THE_WAY
    }

    /** A survey runs while no array is shared, so its paths have no traits. */
    Shape(State path, Machine machine) {
        this.path = path;
        if (!machine.budget.isThorough()) {
            return;
        }
        BitSet temporaries = machine.body.temporaries;
        int target = machine.instruction.target;
        int latest = target == Instruction.NONE ? -1 : machine.body.slots[target];
        for (int slot = 0; slot < path.slots.length; slot++) {
            if (slot == latest || !temporaries.get(slot)) {
                add(slot, path.slots[slot], DEPTH);
            }
        }
        for (Obj input : machine.heap.changedInputs) {
            addContents(~input.id, input, DEPTH);
        }
    }

    int distanceTo(Shape other) {
        int distance = Long.bitCount(path.activeBlocks ^ other.path.activeBlocks);
        for (int i = 0; i < traits.length; i++) {
            distance += Long.bitCount(traits[i] ^ other.traits[i]);
        }
        return distance;
    }

    private void add(int place, @Nullable Value value, int depth) {
        Slice slice = Machine.headerOf(value);
        if (slice != null && headers.size() < HEADERS) {
            describe(place, slice);
            headers.add(new Held(place, slice));
        }
        Obj owner = value instanceof Slice holder ? holder.array() : value instanceof Obj object ? object : null;
        if (owner != null && !owner.input) {
            addContents(place, owner, depth);
        }
    }

    /** All the entries of a container count as one place. */
    private void addContents(int place, Obj owner, int depth) {
        Cell[] cells = path.cellsOf(owner);
        for (int i = 0; i < cells.length && depth > 0 && headers.size() < HEADERS; i++) {
            int key = cells[i].key() instanceof String field
                    ? Keys.memberName(field).hashCode()
                    : Short.MAX_VALUE;
            add(place * 31 + key, cells[i].value(), depth - 1);
        }
    }

    private void describe(int place, Slice slice) {
        Slice longer = slice.cutFrom;
        if (longer != null
                && longer.array() == slice.array()
                && !longer.length().isZero()) {
            set(isOverwritten(longer) ? Trait.CUT_AND_REFILLED : Trait.CUT_BACK, place, place);
        }
        if (isOverwritten(slice)) {
            set(Trait.OVERWRITTEN, place, place);
        }
        Chain<ElementWrite> writes = path.writesSinceMove(slice.generation);
        if (writes != null
                && writes.head().through().generation
                        != slice.generation.asOf(writes.head().time())) {
            set(Trait.MISSED_A_WRITE, place, place);
        }
        for (Held other : headers) {
            if (other.slice.generation.root == slice.generation.root && other.slice.generation != slice.generation) {
                set(Trait.MAY_HAVE_PARTED, place, other.place);
            }
            if (other.slice.array() == slice.array()) {
                set(Trait.SAME_ARRAY, place, other.place);
                if (isInTheWay(slice, other.slice)) {
                    set(Trait.IN_THE_WAY, place, other.place);
                }
                if (isInTheWay(other.slice, slice)) {
                    set(Trait.IN_THE_WAY, other.place, place);
                }
            }
        }
    }

    private boolean isInTheWay(Slice slice, Slice extended) {
        return !extended.limit.equals(extended.end) && !path.facts.atMost(slice.end, extended.end);
    }

    private boolean isOverwritten(Slice slice) {
        Chain<Splice> splices = path.splicesOf(slice.array());
        return splices != null
                && splices.head().time() > slice.born
                && path.facts.less(splices.head().from(), slice.end);
    }

    private void set(Trait trait, int place, int otherPlace) {
        int bit = ((place * 127 + otherPlace) * 31 + trait.ordinal()) * 0x9E3779B9 >>> (Integer.SIZE - HASH_BITS);
        traits[bit / Long.SIZE] |= 1L << (bit % Long.SIZE);
    }
}
