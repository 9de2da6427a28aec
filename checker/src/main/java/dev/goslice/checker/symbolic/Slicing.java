package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Site;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.symbolic.Obj.Origin;
import org.jspecify.annotations.Nullable;

/** Makes headers: by allocating, by reslicing, and by the splice that appends, inserts and deletes come down to. */
final class Slicing {
    private final Machine machine;

    Slicing(Machine machine) {
        this.machine = machine;
    }

    Slice allocate(State state, Linear length, Linear capacity, int flags) {
        Generation generation = new Generation(machine.object(Origin.LOCAL));
        generation.reserved = (flags & Step.RESERVED) != 0 && !capacity.isConstant();
        Slice slice = made(new Slice(generation, Linear.ZERO, length, capacity, machine.tick()));
        generation.array.madeAt = slice.born;
        generation.array.zeroed = (flags & Step.ZEROED) != 0 && !length.isZero();
        Event event = machine.record(state, Kind.ALLOCATE, slice, length, capacity);
        event.number = flags;
        event.name = generation.array.zeroed && (flags & Step.FIXED) == 0 ? machine.anchor() : "";
        for (Observer observer : machine.observers) {
            observer.allocated(slice, flags);
        }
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
        int born = extended ? machine.tick() : slice.born;
        Linear limit = max == null ? slice.limit : slice.offset.plus(max);
        Slice result = derived(slice, new Slice(slice.generation, offset, end, limit, born));
        result.clipped = max == null ? slice.clipped && sameEnd : limit.equals(end);

        if (!sameEnd && !extended) {
            result.cutFrom = slice;
            result.cut = machine.step == null ? machine.instruction.site().expr : null;
        }
        result.ofArray =
                machine.step == null ? machine.instruction.has(Instruction.FIXED) : machine.step.has(Step.FIXED);
        for (Observer observer : machine.observers) {
            observer.resliced(state, slice, result);
        }
        if (max == null) {
            machine.record(state, Kind.RESLICE, result, slice, from, to).number = result.ofArray ? Step.FIXED : 0;
        } else {
            machine.record(state, Kind.RESLICE, result, slice, from, to, max);
        }
        return result;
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
        machine.access.use(state, Read.whole(slice, Read.Use.EXTENDED, null));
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
        }
        Slice result = derived(slice, new Slice(generation, slice.offset, end, limit, splice.time()));
        result.extendsInput |= slice.isOfInput();
        result.madeBy = splice;
        for (Observer observer : machine.observers) {
            observer.spliced(state, splice, result);
        }
        boolean operandIsGone = splice.replacesOperand()
                || splice.has(Step.REPORTED)
                || machine.instruction.has(Instruction.RETURNED)
                || machine.isBrandNew(slice.generation.root.array);
        machine.budget.spliced(slice, result, operandIsGone);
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
                machine.replay.number,
                flags | context,
                site,
                machine.origin(),
                machine.anchor(),
                machine.subject(state, slice),
                machine.capture(0));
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
        slice.replay = machine.replay.number;
        slice.maker = machine.instruction.site().expr;
        slice.isMakersValue = machine.instruction.has(Instruction.SLICE);
        return slice;
    }
}
