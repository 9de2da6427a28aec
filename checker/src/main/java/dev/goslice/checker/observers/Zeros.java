package dev.goslice.checker.observers;

import dev.goslice.checker.ir.Op;
import dev.goslice.checker.summary.Evidence;
import dev.goslice.checker.summary.Evidence.Fact;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.symbolic.Cell;
import dev.goslice.checker.symbolic.Facts;
import dev.goslice.checker.symbolic.Horizon;
import dev.goslice.checker.symbolic.Linear;
import dev.goslice.checker.symbolic.Machine;
import dev.goslice.checker.symbolic.Obj;
import dev.goslice.checker.symbolic.Observer;
import dev.goslice.checker.symbolic.Read;
import dev.goslice.checker.symbolic.Slice;
import dev.goslice.checker.symbolic.Splice;
import dev.goslice.checker.symbolic.State;
import dev.goslice.effects.Operation;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** For MakeThenAppend: follows the zeros of a {@code make}, to tell a length meant as a capacity from real padding. */
final class Zeros implements Observer {
    /** Few programs want this many zeros in front of their data. */
    private static final int BUFFER_SIZED = 16;

    private final Machine machine;
    private final Evidence evidence;

    /** By array. A path that has looked at the zeros carries their make as a note. */
    private final Map<Obj, Make> makes = new HashMap<>();

    /**
     * A {@code make} of the compilation, with a length that may not be zero.
     *
     * @param own whether it is in the method itself, and not in a callee
     */
    private record Make(String anchor, Linear length, Linear capacity, boolean numeric, boolean own) {}

    Zeros(Machine machine, Evidence evidence) {
        this.machine = machine;
        this.evidence = evidence;
    }

    /** Whether a header starts with all the zeros of a make: nothing but appends has happened to it since. */
    static boolean areInFrontOf(Slice slice) {
        Slice step = slice;
        for (int hops = 0; step.parent != null && hops < Horizon.ANCESTRY; hops++, step = step.parent) {
            if (step.madeBy != null
                    ? !step.madeBy.isAppend()
                    : !step.offset.equals(step.parent.offset) || !step.end.equals(step.parent.end)) {
                return false;
            }
        }
        return step.parent == null && step.isAsMade();
    }

    private @Nullable Make makeOf(Slice slice) {
        Obj array = slice.generation.root.array;
        return array.zeroed ? makes.get(array) : null;
    }

    @Override
    public void allocated(Slice slice, int flags) {
        if (slice.array().zeroed && (flags & Step.FIXED) == 0 && machine.knowledge.isCompiled(machine.anchor())) {
            makes.put(
                    slice.array(),
                    new Make(
                            machine.anchor(),
                            slice.length(),
                            slice.capacity(),
                            (flags & Step.NUMERIC) != 0,
                            machine.step == null));
        }
    }

    @Override
    public void read(State path, Read read) {
        if (read.use() == Read.Use.LOOKED_AT) {
            lookedAt(path, read.slice());
        }
    }

    /** Zeros that are read before an append have a purpose; those read after it, or without one, say nothing. */
    private void lookedAt(State path, Slice slice) {
        Make make = slice.isAsMade() ? makeOf(slice) : null;
        if (make != null && !path.hasNote(make)) {
            path.note(make);
        }
    }

    @Override
    public void written(State path, Slice slice, Linear from, Linear to) {
        boolean sortedOrTheLike =
                from.equals(slice.offset) && to.equals(slice.end) && !machine.instruction.is(Operation.COPY);
        if (sortedOrTheLike && areInFrontOf(slice)) {
            lookedAt(path, slice);
        } else {
            referenced(slice);
        }
    }

    @Override
    public void referenced(Slice slice) {
        Make make = makeOf(slice);
        if (make != null) {
            evidence.add(Fact.ZEROS_USED, make.anchor());
        }
        noteReshaped(slice);
    }

    /** Cutting the end off after the appends leaves the zeros where they are. */
    @Override
    public void resliced(State path, Slice slice, Slice result) {
        Make make = makeOf(slice);
        if (make != null && !result.offset.equals(slice.offset) && areInFrontOf(slice)) {
            evidence.add(Fact.ZEROS_USED, make.anchor());
        }
        noteReshaped(slice);
    }

    private void noteReshaped(Slice slice) {
        String field = slice.generation.root.array.field();
        if (field != null) {
            evidence.add(Fact.RESHAPED, Observations.subject(field, machine.body));
        }
    }

    @Override
    public void stored(State path, Obj owner, Cell cell) {
        if (machine.instruction.op != Op.STORE
                || !(cell.value() instanceof Slice slice && cell.key() instanceof String field)) {
            return;
        }
        Make make = makeOf(slice);
        if (make != null && slice.isBlank() && areInFrontOf(slice)) {
            evidence.add(Fact.ZEROS_STORED, make.anchor(), Observations.subject(field, machine.body));
            if (!make.length().equals(Linear.ONE) && make.length().equals(make.capacity())) {
                evidence.add(Fact.LIKELY_CAPACITY, make.anchor());
            }
        }
    }

    @Override
    public void spliced(State path, Splice splice, Slice result) {
        Obj array = splice.operand().array();
        if (machine.step == null && splice.isAppend() && splice.operand() == array.slice && array.field() != null) {
            evidence.add(
                    Fact.APPENDED,
                    Observations.subject(Objects.requireNonNull(array.field()), machine.body),
                    splice.anchor());
        }
        Make make = makeOf(splice.operand());
        if (make == null || !areInFrontOf(result)) {
            return;
        }
        machine.lookCloser();
        if (splice.has(Step.REPORTED) && !machine.discarded.contains(splice.site())) {
            return;
        }
        Linear added = result.end.minus(make.length());
        boolean countedInCapacity = !make.length().equals(make.capacity())
                && result.end.equals(make.capacity())
                && !added.equals(make.length())
                && machine.loopDepth == 0;
        if (countedInCapacity || path.hasNote(make)) {
            evidence.add(Fact.ZEROS_USED, make.anchor());
        } else if (!path.facts.atMost(make.length(), Linear.ZERO)
                && isMeantAsCapacity(path.facts, make, added, splice.has(Step.IN_LOOP))) {
            evidence.add(Fact.ZEROS_APPENDED_TO, make.anchor(), splice.site().anchor());
            if (make.own() && machine.loopDepth > 0 && added.constant > 1 && path.facts.atMost(added, make.length())) {
                evidence.add(Fact.ZEROS_COUNTED, make.anchor());
            }
        }
    }

    private static boolean isMeantAsCapacity(Facts facts, Make make, Linear added, boolean inLoop) {
        Linear length = make.length();
        if (length.isConstant()
                && make.numeric()
                && length.constant < BUFFER_SIZED
                && !length.equals(make.capacity())) {
            // A few zeros with room behind them are a header, to be filled in when the rest is known.
            return false;
        }
        if (length.isConstant()) {
            return length.constant == 1
                    ? !inLoop && !make.numeric()
                    : inLoop || !make.numeric() || length.constant >= BUFFER_SIZED || added.equals(length);
        }
        boolean countsTheElements = added.equals(length)
                || added.equals(make.capacity())
                || (!added.isConstant() || inLoop && added.constant > 1) && facts.atMost(added, length);
        return countsTheElements || !length.isDifference() && (length.mentionsLength() || !make.numeric());
    }

    @Override
    public boolean hasComplaint() {
        return evidence.hasAny(Fact.ZEROS_APPENDED_TO) || evidence.hasAny(Fact.ZEROS_STORED);
    }
}
