package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Evidence.Fact;
import dev.goslice.checker.summary.Step;
import dev.goslice.effects.Operation;

/** Follows the zeros that {@code make} puts in a slice, to tell a length meant as a capacity from real padding. */
final class Zeros {
    /** Few programs want this many zeros in front of their data. */
    private static final int BUFFER_SIZED = 16;

    private final Machine machine;

    Zeros(Machine machine) {
        this.machine = machine;
    }

    /** Whether the header holds only zeros that nobody has touched, which no overwrite can harm. */
    static boolean isBlank(Slice slice) {
        Allocation allocation = slice.generation.root.allocation;
        return allocation != null && !allocation.used && slice.born == allocation.time;
    }

    /** Zeros that are read before an append have a purpose; those read after it, or without one, say nothing. */
    void read(State state, Slice slice) {
        Allocation allocation = slice.generation.root.allocation;
        if (allocation != null && slice.born == allocation.time && !hasSeen(state, allocation)) {
            allocation.used = true;
            state.zerosSeen = new Chain<>(allocation, state.zerosSeen);
        }
    }

    private static boolean hasSeen(State state, Allocation allocation) {
        Chain<Allocation> seen = state.zerosSeen;
        for (int hops = 0; seen != null && seen.head() != allocation; hops++) {
            seen = hops < Horizon.ANCESTRY ? seen.older() : null;
        }
        return seen != null;
    }

    void written(State state, Slice slice, Linear from, Linear to) {
        boolean sortedOrTheLike = from.equals(slice.offset) && to.equals(slice.end) && slice.keepsZeros;
        if (sortedOrTheLike && !machine.instruction.is(Operation.COPY)) {
            read(state, slice);
        } else {
            use(slice);
        }
    }

    /** Cutting the end off after the appends leaves the zeros where they are. */
    void resliced(Slice slice, Linear from) {
        Allocation allocation = slice.generation.root.allocation;
        if (allocation != null && !allocation.make.isEmpty() && slice.keepsZeros && !from.isZero()) {
            machine.evidence.add(Fact.ZEROS_USED, allocation.make);
        }
        useField(slice);
    }

    void use(Slice slice) {
        Allocation allocation = slice.generation.root.allocation;
        if (allocation != null) {
            allocation.used = true;
            if (!allocation.make.isEmpty()) {
                machine.evidence.add(Fact.ZEROS_USED, allocation.make);
            }
        }
        useField(slice);
    }

    private void useField(Slice slice) {
        String field = slice.generation.root.array.field();
        if (field != null) {
            machine.evidence.add(Fact.RESHAPED, machine.factKey(field));
        }
    }

    void stored(String field, Slice slice) {
        Allocation allocation = slice.generation.root.allocation;
        if (allocation != null && !allocation.make.isEmpty() && isBlank(slice) && slice.keepsZeros) {
            boolean likelyCapacity =
                    !allocation.length.equals(Linear.ONE) && allocation.length.equals(allocation.capacity);
            machine.evidence.add(Fact.ZEROS_STORED, allocation.make, machine.factKey(field));
            if (likelyCapacity) {
                machine.evidence.add(Fact.LIKELY_CAPACITY, allocation.make);
            }
        }
    }

    void appended(State state, Slice before, Slice after, int flags) {
        Site site = machine.instruction.site();
        if (machine.step == null && before.canonical() instanceof Obj found && found.field() != null) {
            machine.evidence.add(Fact.APPENDED, machine.factKey(found.field()), site.anchor());
        }
        Allocation allocation = before.generation.root.allocation;
        if (allocation == null || allocation.make.isEmpty() || !before.keepsZeros || (flags & Step.REPORTED) != 0) {
            return;
        }
        Linear added = after.end.minus(allocation.length);
        Facts facts = state.facts;
        boolean countedInCapacity = !allocation.length.equals(allocation.capacity)
                && after.end.equals(allocation.capacity)
                && !added.equals(allocation.length)
                && machine.loopDepth == 0;
        if (countedInCapacity || hasSeen(state, allocation)) {
            machine.evidence.add(Fact.ZEROS_USED, allocation.make);
        } else if (!facts.atMost(allocation.length, Linear.ZERO)
                && isMeantAsCapacity(facts, allocation, added, machine.loopDepth > 0 || (flags & Step.IN_LOOP) != 0)) {
            machine.evidence.add(Fact.ZEROS_APPENDED_TO, allocation.make, site.anchor());
            if (allocation.own
                    && machine.loopDepth > 0
                    && added.constant > 1
                    && facts.atMost(added, allocation.length)) {
                machine.evidence.add(Fact.ZEROS_COUNTED, allocation.make);
            }
        }
    }

    private static boolean isMeantAsCapacity(Facts facts, Allocation allocation, Linear added, boolean inLoop) {
        Linear length = allocation.length;
        if (length.isConstant()) {
            return length.constant == 1
                    ? !inLoop && !allocation.numeric
                    : inLoop || !allocation.numeric || length.constant >= BUFFER_SIZED || added.equals(length);
        }
        boolean countsTheElements = added.equals(length)
                || added.equals(allocation.capacity)
                || (!added.isConstant() || inLoop && added.constant > 1) && facts.atMost(added, length);
        for (long factor : length.factors) {
            if (factor < 0) {
                return countsTheElements;
            }
        }
        return countsTheElements || length.mentionsLength() || !allocation.numeric;
    }
}
