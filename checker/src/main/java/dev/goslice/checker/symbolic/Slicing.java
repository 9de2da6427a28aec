package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.symbolic.Obj.Origin;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes headers: by allocating, by reslicing, and by the splice that appends, inserts and deletes come down to. */
final class Slicing {
    private final Machine machine;

    /** The caller's arrays that any path has overwritten part of. */
    final Set<Obj> overwrittenInputs = new LinkedHashSet<>();

    /** The appends with unseen results that write over a slice in use, which has a point if they replace all of it. */
    final Map<Site, Slice> rewrittenInPlace = new LinkedHashMap<>();

    Slicing(Machine machine) {
        this.machine = machine;
    }

    Slice allocate(State state, Linear length, Linear capacity, int flags) {
        Generation generation = new Generation(machine.object(Origin.LOCAL));
        generation.reserved = (flags & Step.RESERVED) != 0 && !capacity.isConstant();
        Slice slice = made(new Slice(generation, Linear.ZERO, length, capacity, machine.tick()));
        String make = "";
        if ((flags & Step.ZEROED) != 0 && !length.isZero()) {
            generation.array.zeroed = true;
            make = (flags & Step.FIXED) != 0 || !machine.knowledge.isCompiled(machine.anchor()) ? "" : machine.anchor();
            generation.allocation = new Allocation(make, length, capacity, (flags & Step.NUMERIC) != 0, slice.born);
            generation.allocation.own = machine.step == null;
            slice.keepsZeros = true;
        }
        Event event = machine.record(state, Kind.ALLOCATE, slice, length, capacity);
        event.number = flags;
        event.name = make;
        return slice;
    }

    /** {@code slice[from:to:max]}, with indices relative to the slice. */
    Slice reslice(State state, Slice slice, Linear from, Linear to, @Nullable Linear max) {
        Linear offset = slice.offset.plus(from);
        Linear end = slice.offset.plus(to);
        boolean sameEnd = end.equals(slice.end);
        boolean extended = !sameEnd && state.facts.atMost(slice.end, end) && !state.facts.atMost(end, slice.end);
        // Bounds that do not panic are in order, and all but the few that plainly reach further stay within the length.
        learn(state, from);
        learn(state, to.minus(from));
        if (!extended) {
            learn(state, slice.end.minus(end));
        }
        int born = extended || !sameEnd && from.isZero() && adoptsOverwrite(state, slice, end)
                ? machine.tick()
                : slice.born;
        Linear limit = max == null ? slice.limit : slice.offset.plus(max);
        Slice result = derived(slice, new Slice(slice.generation, offset, end, limit, born));
        result.clipped = max == null ? slice.clipped && sameEnd : limit.equals(end);
        result.keepsZeros = slice.keepsZeros && sameEnd && from.isZero();
        if (!sameEnd && !extended) {
            result.cutFrom = slice;
            result.cut = machine.step == null ? machine.instruction.site().expr : null;
        }
        result.isRoom = slice.isRoom || result.length().isZero() && !offset.isConstant() && !extended && !sameEnd;
        boolean ofArray =
                machine.step == null ? machine.instruction.has(Instruction.FIXED) : machine.step.has(Step.FIXED);
        result.storage = ofArray ? slice : slice.storage;
        if (!result.keepsZeros) {
            machine.zeros.resliced(slice, from);
        }
        if (max == null) {
            machine.record(state, Kind.RESLICE, result, slice, from, to).number = ofArray ? Step.FIXED : 0;
        } else {
            machine.record(state, Kind.RESLICE, result, slice, from, to, max);
        }
        return result;
    }

    /** After a helper has compacted a slice in place, {@code s[:n]} asks for what it wrote. */
    private static boolean adoptsOverwrite(State state, Slice slice, Linear end) {
        Chain<Splice> overwrites = state.overwrites.get(slice.array());
        if (overwrites == null || overwrites.head().time() <= slice.born) {
            return false;
        }
        Splice last = overwrites.head();
        if (!state.facts.atMost(slice.offset, last.operand().offset)) {
            // It ran over from a slice that lies in front of this one.
            return false;
        }
        // A count that a helper or a finished loop worked out is no longer known exactly.
        return last.isDirect() && !last.has(Step.IN_LOOP)
                ? state.facts.equal(end, last.to())
                : !state.facts.less(end, last.to()) && !state.facts.less(last.to(), end);
    }

    private static void learn(State state, Linear natural) {
        Facts facts = natural.isConstant() ? null : state.facts.withNatural(natural);
        if (facts != null) {
            state.facts = facts;
        }
    }

    Slice somePart(Slice whole, boolean clipped) {
        Linear end = whole.end.minus(machine.someLength());
        Linear offset = whole.offset.plus(machine.someLength());
        Slice part = derived(whole, new Slice(whole.generation, offset, end, clipped ? end : whole.limit, whole.born));
        part.clipped = clipped;
        return part;
    }

    Obj parts(State state, Slice whole) {
        Obj parts = machine.unknown();
        parts.partsOf = whole;
        machine.record(state, Kind.PARTS, parts, whole);
        return parts;
    }

    /** Gives the slice a new length, writing every element from {@code at} on. */
    Slice splice(State state, Slice slice, Linear at, Linear newLength, int flags) {
        machine.access.check(state, slice);
        Linear end = slice.offset.plus(newLength);
        Linear from = slice.offset.plus(at);
        boolean shrinks = !from.equals(slice.end) && state.facts.atMost(end, slice.end);
        Fit fit = shrinks ? Fit.STAYS : fit(state, slice, end);
        Splice splice = describe(state, slice, from, shrinks ? slice.end : end, fit, flags);
        Generation generation = nextGeneration(state, splice);
        state.lastMove = generation;
        Linear limit = fit == Fit.STAYS ? slice.limit : end.plus(machine.someSpare());
        if (fit == Fit.STAYS) {
            learn(state, limit.minus(end));
        }
        if (fit != Fit.MOVES) {
            Obj array = slice.array();
            state.overwrites =
                    state.overwrites.with(machine.serial(array), new Chain<>(splice, state.overwrites.get(array)));
            if (array.input) {
                overwrittenInputs.add(array);
            }
        }
        Slice result = derived(slice, new Slice(generation, slice.offset, end, limit, splice.time()));
        result.extendsInput |= slice.isOfInput();
        result.isRoom = slice.isRoom;
        result.storage = slice.storage;
        result.accumulates = splice.replacesOperand() && splice.has(Step.IN_LOOP);
        result.keepsZeros = slice.keepsZeros && from.equals(slice.end);
        if (from.equals(slice.end)) {
            machine.zeros.appended(state, slice, result, flags);
        }
        observe(splice);
        machine.budget.spliced(slice, result);
        machine.credit(state);
        remember(machine.record(state, Kind.SPLICE, result, slice, at, newLength), splice);
        return result;
    }

    Slice grow(State state, Slice slice, Linear room, int flags) {
        Linear wanted = slice.end.plus(room);
        Fit fit = fit(state, slice, wanted);
        Splice splice = describe(state, slice, slice.end, slice.end, fit, flags);
        Generation generation = nextGeneration(state, splice);
        generation.reserved |= fit != Fit.STAYS && !room.isConstant();
        Linear limit = fit == Fit.STAYS ? slice.limit : wanted.plus(machine.someSpare());
        Slice result = derived(slice, new Slice(generation, slice.offset, slice.end, limit, slice.born));
        result.extendsInput |= slice.isOfInput();
        remember(machine.record(state, Kind.GROW, result, slice, room), splice);
        return result;
    }

    private static Fit fit(State state, Slice slice, Linear end) {
        if (state.facts.atMost(slice.limit, slice.end) || state.facts.less(slice.limit, end)) {
            return Fit.MOVES;
        }
        return slice.generation.reserved || state.facts.atMost(end, slice.limit) ? Fit.STAYS : Fit.MAYBE;
    }

    private Generation nextGeneration(State state, Splice splice) {
        Slice slice = splice.operand();
        if (splice.fit() != Fit.MOVES) {
            return splice.fit() == Fit.STAYS
                    ? slice.generation
                    : new Generation(slice.array(), slice.generation, splice);
        }
        Obj array = machine.object(Origin.LOCAL);
        if (!splice.has(Step.FLAT) && !slice.length().isZero()) {
            machine.heap.copyContents(state, slice.array(), array);
        }
        // Appending to a clipped or empty slice is how a program asks for an array of its own.
        return slice.clipped || slice.length().isZero()
                ? new Generation(array)
                : new Generation(array, slice.generation, splice);
    }

    private Splice describe(State state, Slice slice, Linear from, Linear to, Fit fit, int flags) {
        Site site = machine.instruction.site();
        int context =
                (machine.discarded.contains(site) ? Step.REPORTED : 0) | (machine.loopDepth > 0 ? Step.IN_LOOP : 0);
        if (machine.instruction.has(Instruction.REASSIGNS_LOCAL)) {
            context |= Step.REASSIGNS_LOCAL;
        } else if (machine.instruction.has(Instruction.REASSIGNS_SHARED)) {
            context |= Step.REASSIGNS_SHARED;
        }
        return new Splice(
                slice,
                from,
                to,
                fit,
                machine.tick(),
                flags | context,
                site,
                machine.origin(),
                machine.anchor(),
                machine.subject(state, slice),
                machine.capture(0));
    }

    private void observe(Splice splice) {
        Slice slice = splice.operand();
        boolean operandIsGone = splice.replacesOperand()
                || machine.instruction.has(Instruction.RETURNED)
                || machine.isBrandNew(slice.generation.root.array);
        machine.budget.suspectIf(!operandIsGone && !splice.has(Step.REPORTED));

        if (machine.discarded.contains(splice.site())) {
            // A buffer that was just made with a length is taken to be long enough.
            boolean refills = slice.isRoom
                    || slice.cutFrom != null
                            && (splice.fit() == Fit.STAYS || splice.fit() == Fit.MAYBE && slice.cutFrom.keepsZeros)
                            && splice.from().equals(slice.end);
            Observations.always(machine.observed.fillsBuffer, splice.site(), refills);
            if (refills && !slice.isRoom && slice.cutFrom != null && slice.array().contentRead) {
                rewrittenInPlace.put(splice.site(), slice.cutFrom);
            }
        }
        boolean passedOn = slice.canonical() != slice && slice.isOfInput() && !machine.body.exported;
        // Room that a loop in the callee happened to free first says nothing of its other rounds.
        boolean freedByCallee =
                splice.has(Step.IN_LOOP) && slice.cutFrom != null && slice.cut == null && splice.fit() == Fit.STAYS;
        if (machine.step != null && !passedOn && !freedByCallee) {
            machine.evidence.add(
                    Evidence.Fact.FIT, splice.anchor(), splice.fit().name());
        }
    }

    private static void remember(Event event, Splice splice) {
        event.number = splice.flags();
        event.name = splice.anchor();
        event.capture = splice.isBlamedOnOrigin() ? splice.originSubject() : splice.subject();
    }

    private Slice derived(Slice parent, Slice child) {
        child.parent = parent;
        child.cutFrom = parent.cutFrom;
        child.cut = parent.cut;
        child.extendsInput = parent.extendsInput;
        return made(child);
    }

    private Slice made(Slice slice) {
        slice.maker = machine.instruction.site().expr;
        slice.isMakersValue = machine.instruction.has(Instruction.SLICE);
        return slice;
    }
}
