package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.summary.Step;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves a path at the head of a loop on by an unknown number of rounds. The counters and lengths, in variables and in
 * fields, that the last round changed by a constant go on doing so in step. Of the others, those that rose are
 * known to rise further, and the rest become unknown.
 */
final class Widening {
    private final Machine machine;
    private final State state;
    private final State roundStart;
    private final Linear rounds;

    /** Whether enough rounds have been run to take the last for typical. */
    private final boolean extrapolates;

    Widening(Machine machine, State state, boolean extrapolates) {
        this.machine = machine;
        this.state = state;
        this.extrapolates = extrapolates;
        this.roundStart = Objects.requireNonNull(state.roundStarts[machine.loopDepth - 1]);
        this.rounds = machine.someLength();
    }

    void widen(List<Block> loop) {
        BitSet done = new BitSet();
        for (Block block : loop) {
            for (Instruction assignment : block.instructions) {
                int target = assignment.target;
                if (target != Instruction.NONE && !done.get(machine.body.slots[target])) {
                    done.set(machine.body.slots[target]);
                    state.set(target, advance(assignment));
                }
            }
        }
        for (int i = extrapolates ? machine.tracked.size() - 1 : -1; i >= 0; i--) {
            widenFields(machine.tracked.get(i));
            machine.effort++;
        }
    }

    private void widenFields(Obj owner) {
        for (Cell cell : state.cellsOf(owner)) {
            Value before = roundStart.stored(owner, cell.key());
            if (before == null || before == cell.value() || !(cell.key() instanceof String field)) {
                continue;
            }
            Value next = cell.value();
            if (next instanceof Linear number) {
                next = Objects.requireNonNullElse(extrapolate(machine.number(before), number), machine.unknown());
            } else if (next instanceof Slice slice && slice.madeBy != null) {
                machine.begin(Instruction.at(slice.madeBy.site()));
                next = advance(machine.slice(before), slice);
            }
            if (next != cell.value()) {
                machine.heap.store(state, owner, field, next);
            }
        }
    }

    private @Nullable Value advance(Instruction assignment) {
        Value now = state.get(assignment.target);
        Value before = roundStart.get(assignment.target);
        if (now instanceof Linear number) {
            return before instanceof Linear earlier ? extrapolate(earlier, number) : null;
        }
        if (!(now instanceof Slice slice)
                || assignment.op != Op.MOVE
                || assignment.site == null
                || now == before && extrapolates) {
            // One of the caller's objects, such as the node that a search has got to, stands for any of them.
            boolean stays = !(now instanceof Obj object)
                    || assignment.has(Instruction.SLICE)
                    || object.input && assignment.has(Instruction.OBJECT);
            return stays ? now : null;
        }
        machine.instruction = assignment;
        return advance(extrapolates && before instanceof Slice earlier ? earlier : null, slice);
    }

    private Slice advance(@Nullable Slice before, Slice slice) {
        Linear length = before == null ? null : extrapolate(before.length(), slice.length());
        if (slice.length().equals(length)) {
            return slice;
        }
        length = length == null ? machine.someLength() : length;
        if (slice.limit.equals(slice.end)) {
            return machine.slicing.allocate(state, length, length, 0);
        }
        if (slice.limit.isConstant()) {
            // Left unknown, a constant capacity could never be seen to fill up. Rounds past it are not followed.
            machine.replay.assume(state, slice.capacity().minus(length), false);
        }
        if (!(before != null ? slice.derivesFrom(before) : slice.accumulates())) {
            // Each round takes this view afresh, which neither reads nor writes its elements.
            return machine.slicing.reslice(state, slice, Linear.ZERO, length, null);
        }
        return machine.slicing.splice(state, slice, slice.length(), length, Step.REPORTED);
    }

    private @Nullable Linear extrapolate(Linear before, Linear now) {
        if (extrapolates && before.differsByConstantFrom(now)) {
            return now.plusTimes(rounds, now.constant - before.constant);
        }
        return state.facts.less(before, now) ? now.plus(machine.someSpare()) : null;
    }
}
