package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.summary.Step;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves a path on by an unknown number of a loop's rounds. Counters and lengths that changed by a constant in the
 * last round go on doing so in step; whatever else the loop assigns becomes unknown.
 */
final class SkippedRounds {
    private final Machine machine;
    private final State state;
    private final @Nullable Value @Nullable [] roundStart;
    private final Linear rounds;

    SkippedRounds(Machine machine, State state, boolean extrapolates) {
        this.machine = machine;
        this.state = state;
        this.roundStart = extrapolates ? state.roundStart : null;
        this.rounds = machine.someLength();
    }

    void skip(List<Block> loop) {
        BitSet done = new BitSet();
        for (Block block : loop) {
            for (Instruction instruction : block.instructions) {
                if (instruction.target != Instruction.NONE && !done.get(machine.body.slots[instruction.target])) {
                    done.set(machine.body.slots[instruction.target]);
                    state.set(instruction.target, advance(instruction));
                }
            }
        }
    }

    private @Nullable Value advance(Instruction assignment) {
        Value now = state.get(assignment.target);
        Value before = roundStart == null ? null : roundStart[machine.body.slots[assignment.target]];
        if (now instanceof Linear number) {
            return before instanceof Linear earlier ? extrapolate(earlier, number) : null;
        }
        if (!(now instanceof Slice slice) || assignment.op != Op.MOVE || assignment.site == null || now == before) {
            return now instanceof Obj && !assignment.has(Instruction.SLICE) ? null : now;
        }
        Linear length = before instanceof Slice earlier ? extrapolate(earlier.length(), slice.length()) : null;
        if (slice.length().equals(length)) {
            return slice;
        }
        length = length == null ? machine.someLength() : length;
        machine.instruction = assignment;
        if (slice.limit.equals(slice.end)) {
            return machine.slicing.allocate(state, length, length, 0);
        }
        if (slice.limit.isConstant()) {
            // Left unknown, a constant capacity could never be seen to fill up. Rounds past it are not followed.
            machine.replay.assume(state, slice.capacity().minus(length), false);
        }
        if (!(before instanceof Slice earlier ? slice.derivesFrom(earlier) : slice.accumulates())) {
            // Each round takes this view afresh, which neither reads nor writes its elements.
            return machine.slicing.reslice(state, slice, Linear.ZERO, length, null);
        }
        return machine.slicing.splice(state, slice, slice.length(), length, Step.REPORTED);
    }

    private @Nullable Linear extrapolate(Linear before, Linear now) {
        return before.differsByConstantFrom(now) ? now.plusTimes(rounds, now.constant - before.constant) : null;
    }
}
