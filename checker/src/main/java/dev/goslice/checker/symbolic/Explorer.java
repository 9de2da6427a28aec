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

    private final Machine machine;
    private final Interpreter interpreter;
    private final SliceActivity activity;
    private final List<Block> blocks;
    private final List<@Nullable List<State>> waiting;
    private final boolean[] reached;
    private final long effortLimit;

    /** How many paths have left the innermost open loop, and its last block. */
    private int departures;

    /** Whether a loop that changes slices had paths left after its first rounds. */
    private boolean cutShort;

    private int loopEnd = Integer.MAX_VALUE;

    /** What one method's exploration gives. The first {@link Limit#TRACES} traces are its summary. */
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
        List<Obj> parameters = machine.parameters;
        for (int i = 0; i < body.parameterCount; i++) {
            parameters.add(machine.object(Obj.Origin.PARAMETER));
            entry.set(i, parameters.get(i));
        }
        send(entry, 0);
        runBlocks(0, blocks.size() - 1);
        for (int block = 0; block < blocks.size(); block++) {
            if (!reached[block] && activity.isIn(block, block)) {
                machine.budget.missedCode(cutShort);
            }
        }
        for (Observer observer : machine.observers) {
            machine.budget.suspectIf(observer.hasComplaint());
        }
        if (machine.budget.wasTooSmall()) {
            return null;
        }

        List<Exit> exits = interpreter.exits;
        List<Trace> traces = new Traces(machine).select(exits);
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

    /** Runs the first rounds exactly. The later ones are run only if no path has left yet, or the budget wants them. */
    private void runLoop(int header, Loop loop) {
        if (waiting.get(header) == null) {
            return;
        }
        int outerDepartures = departures;
        int outerEnd = loopEnd;
        departures = 0;
        loopEnd = loop.last();
        boolean changesSlices = activity.isIn(header, loop.last());
        int rounds = changesSlices ? Horizon.ROUNDS[Math.min(machine.loopDepth, Horizon.ROUNDS.length - 1)] : 1;
        int certainRounds = changesSlices && machine.loopDepth == 0 ? Horizon.CERTAIN_ROUNDS : rounds;
        machine.loopDepth++;
        machine.loopEntryTimes.add(machine.tick());
        int round = 0;
        do {
            for (State state : wantsLaterRounds() ? waiting.get(header) : List.<State>of()) {
                state.startRound(machine.loopDepth);
            }
            runRound(header, loop.last());
            round++;
        } while (waiting.get(header) != null
                && round < (departures == 0 ? certainRounds : rounds)
                && !isTired()
                && machine.budget.allowsRound(round));
        if (waiting.get(header) != null) {
            runLaterRounds(header, loop, changesSlices);
        }
        machine.loopEntryTimes.remove(--machine.loopDepth);
        departures = outerDepartures;
        loopEnd = outerEnd;
    }

    private boolean wantsLaterRounds() {
        return departures == 0 || machine.budget.widens && !isTired();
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

    /** A loop that changes no slice has had one round, which says too little of its numbers to leave with. */
    private void runLaterRounds(int header, Loop loop, boolean changesSlices) {
        List<State> remaining = reduce(waiting.set(header, null));
        List<Block> body = blocks.subList(header, loop.last() + 1);
        cutShort |= changesSlices;
        if (changesSlices) {
            runTest(remaining, header, loop);
        }
        if (!changesSlices || wantsLaterRounds()) {
            for (State state : remaining) {
                new Widening(machine, state, changesSlices).widen(body);
            }
            if (!changesSlices) {
                runTest(remaining, header, loop);
            }
        }
        if (departures == 0 || changesSlices && wantsLaterRounds()) {
            waiting.set(header, remaining);
            int rounds = machine.budget.widens ? Horizon.LATER_ROUNDS : 1;
            for (int round = 0; round < rounds && waiting.get(header) != null; round++) {
                runRound(header, loop.last());
            }
            List<State> last = waiting.set(header, null);
            runTest(last == null ? List.of() : last, header, loop);
        }
        // What holds on the paths that were run need not hold of code that takes more rounds to reach.
        for (Block block : body) {
            machine.lostPathsIf(!reached[block.index] && !block.successors.isEmpty());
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
            if (next.isEmpty()) {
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
        List<State> distinct = Paths.merge(states, machine);
        int limit = isTired() ? 1 : machine.budget.pathsToKeep(distinct.size());
        if (distinct.size() <= limit) {
            return distinct;
        }
        List<State> kept = Paths.select(distinct, limit, isTired() ? 1 : Limit.PATHS.value, machine);
        machine.lostPathsIf(kept.size() < distinct.size());
        if (limit != Horizon.SURVEY_PATHS) {
            machine.knowledge.limits().add(isTired() ? Limit.EFFORT : Limit.PATHS);
        }
        return kept;
    }
}
