package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Block;
import dev.goslice.checker.ir.Body;
import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.ir.Loop;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.summary.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a method's blocks in order with a few paths at a time, going round each loop a few times. */
public final class Explorer {
    /** A test against a constant this large may need more rounds than are run. */
    private static final int OUT_OF_REACH = 3;

    private final Machine machine;
    private final Interpreter interpreter;
    private final SliceActivity activity;
    private final List<Block> blocks;
    private final List<@Nullable List<State>> waiting;
    private final boolean[] reached;
    private final long effortLimit;

    /** How many paths have left the innermost open loop, and where that loop's parts are. */
    private int departures;

    private int loopEnd = Integer.MAX_VALUE;
    private int loopBody;

    /** What one method's exploration gives. */
    public record Result(List<Trace> traces, boolean partial, boolean wrapsAppend) {}

    private Explorer(Machine machine) {
        this.machine = machine;
        this.activity = machine.activity;
        this.interpreter = new Interpreter(machine);
        this.blocks = machine.body.blocks;
        this.waiting = new ArrayList<>(Collections.nCopies(blocks.size(), null));
        this.reached = new boolean[blocks.size()];
        this.effortLimit = (long) Limit.EFFORT.value * (machine.body.size + Limit.TRACE_STEPS.value);
    }

    /** Explores the machine's method. Gives null if a short survey showed that it needs a thorough run, on a new machine. */
    public static @Nullable Result explore(Machine machine, Observer... observers) {
        machine.observers = observers;
        return new Explorer(machine).explore();
    }

    private @Nullable Result explore() {
        Body body = machine.body;
        State entry = new State(body);
        List<Obj> parameters = new ArrayList<>(body.parameterCount);
        for (int i = 0; i < body.parameterCount; i++) {
            parameters.add(machine.object(Obj.Origin.PARAMETER));
            entry.set(i, parameters.get(i));
        }
        send(entry, 0);
        runBlocks(0, blocks.size() - 1);
        for (int block = 0; block < blocks.size(); block++) {
            machine.budget.suspectIf(!reached[block] && activity.isIn(block, block));
        }
        for (Observer observer : machine.observers) {
            machine.budget.suspectIf(observer.hasComplaint());
        }
        if (machine.budget.wasTooSmall()) {
            return null;
        }

        List<Exit> exits = interpreter.exits;
        List<Trace> traces = new Traces(machine, parameters).select(exits);
        return new Result(traces, machine.lostPaths(), Exit.wrapsAppend(exits));
    }

    private void runBlocks(int first, int last) {
        for (int index = first; index <= last; index++) {
            Loop loop = blocks.get(index).loop;
            if (loop == null) {
                run(blocks.get(index));
            } else {
                runLoop(index, loop);
                index = loop.last();
            }
        }
    }

    private void runLoop(int header, Loop loop) {
        if (waiting.get(header) == null) {
            return;
        }
        int outerDepartures = departures;
        int outerEnd = loopEnd;
        int outerBody = loopBody;
        departures = 0;
        loopEnd = loop.last();
        loopBody = loop.firstOfBody();
        boolean changesSlices = activity.isIn(header, loop.last());
        int rounds = changesSlices ? Horizon.ROUNDS[Math.min(machine.loopDepth, Horizon.ROUNDS.length - 1)] : 1;
        int certainRounds = changesSlices && machine.loopDepth == 0 ? Horizon.CERTAIN_ROUNDS : rounds;
        machine.loopDepth++;
        machine.loopEntryTimes.add(machine.tick());

        for (int round = 0; waiting.get(header) != null; round++) {
            int limit = departures == 0 ? certainRounds : rounds;
            if (round > 0 && (isTired() || round >= limit || !machine.budget.allowsRound(round))) {
                leave(header, loop, changesSlices);
            } else {
                if (changesSlices && departures == 0) {
                    for (State state : waiting.get(header)) {
                        state.roundStart = state.slots.clone();
                    }
                }
                runRound(header, loop.last());
            }
        }

        machine.loopEntryTimes.remove(--machine.loopDepth);
        departures = outerDepartures;
        loopEnd = outerEnd;
        loopBody = outerBody;
    }

    private void runRound(int header, int last) {
        run(blocks.get(header));
        List<State> again = waiting.set(header, null);
        runBlocks(header + 1, last);
        if (again != null) {
            for (State state : again) {
                send(state, header);
            }
        }
    }

    /** Lets the paths that are still in a loop out of it, if need be by skipping some number of rounds. */
    private void leave(int header, Loop loop, boolean changesSlices) {
        List<State> remaining = reduce(waiting.set(header, null));
        if (changesSlices) {
            runTest(remaining, header, loop);
        }
        if (departures == 0 || !changesSlices) {
            for (State state : remaining) {
                new SkippedRounds(machine, state, changesSlices).skip(blocks.subList(header, loop.last() + 1));
            }
            if (!changesSlices) {
                runTest(remaining, header, loop);
            }
            if (departures == 0) {
                waiting.set(header, remaining);
                runRound(header, loop.last());
                List<State> last = waiting.set(header, null);
                runTest(last == null ? List.of() : last, header, loop);
            }
        }
    }

    /** Runs copies of the paths through the loop's condition, for the sake of those that fail it. */
    private void runTest(List<State> states, int header, Loop loop) {
        if (loop.firstOfBody() > header) {
            for (State state : states) {
                send(new State(state), header);
            }
            runRound(header, loop.firstOfBody() - 1);
            waiting.set(loop.firstOfBody(), null);
        }
    }

    private void run(Block block) {
        List<State> arrived = waiting.set(block.index, null);
        if (arrived == null || machine.budget.wasTooSmall()) {
            return;
        }
        machine.block = block.index;
        List<State> states = reduce(arrived);
        for (int i = 0; i < block.instructions.size(); i++) {
            Instruction instruction = block.instructions.get(i);
            List<State> next = interpreter.run(instruction, states);
            if (next.isEmpty() && isOutOfReach(block, instruction, states)) {
                next = List.of(Paths.busiest(states));
            } else if (next.isEmpty()) {
                reached[block.index] |= instruction.op == Op.RETURN;
                return;
            }
            states = next.size() > states.size() ? reduce(next) : next;
        }
        reached[block.index] = true;
        for (int i = 0; i < block.successors.size(); i++) {
            int successor = block.successors.get(i).index;
            for (int path = 0; path < states.size(); path++) {
                State state = states.get(path);
                State sent = i == block.successors.size() - 1 ? state : new State(state);
                sent.looped |= successor <= block.index;
                departures += successor > loopEnd ? 1 : 0;
                send(sent, successor);
            }
        }
    }

    /** Code behind a test like {@code len(batch) == 100} is run once, though no path has been round that often. */
    private boolean isOutOfReach(Block block, Instruction assumption, List<State> states) {
        State state = Paths.busiest(states);
        boolean loopTest = machine.loopDepth > 0 && block.index < loopBody;
        if (reached[block.index] || loopTest || !state.looped || assumption.site != null) {
            return false;
        }
        for (int register : assumption.operands) {
            if (state.get(register) instanceof Linear bound && bound.isConstant() && bound.constant >= OUT_OF_REACH) {
                return true;
            }
        }
        return false;
    }

    private void send(State state, int block) {
        List<State> states = waiting.get(block);
        if (states == null) {
            states = new ArrayList<>(2);
            waiting.set(block, states);
        }
        states.add(state);
    }

    private boolean isTired() {
        return machine.effort > effortLimit;
    }

    private List<State> reduce(List<State> states) {
        List<State> distinct = Paths.merge(states);
        int limit = isTired() ? 1 : machine.budget.pathsToKeep(distinct.size());
        if (distinct.size() <= limit) {
            return distinct;
        }
        List<State> kept = Paths.select(distinct, limit, isTired() ? 1 : Limit.PATHS.value, machine.body);
        machine.lostPathsIf(kept.size() < distinct.size());
        if (limit != Horizon.SURVEY_PATHS) {
            machine.knowledge.limits().add(isTired() ? Limit.EFFORT : Limit.PATHS);
        }
        return kept;
    }
}
