package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Op;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.symbolic.Obj.Origin;
import dev.goslice.effects.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs one instruction on a set of paths. */
final class Interpreter {
    /** Products beyond this are not lengths. */
    private static final long LARGEST_FACTOR = 1 << 16;

    private final Machine machine;
    private final RuntimeModel runtime;

    /** The paths that have returned. */
    final List<Exit> exits = new ArrayList<>();

    Interpreter(Machine machine) {
        this.machine = machine;
        this.runtime = new RuntimeModel(machine);
    }

    /** Takes over the states, and gives those that go on. */
    List<State> run(Instruction instruction, List<State> states) {
        machine.begin(instruction);
        machine.effort += states.size();
        switch (instruction.op) {
            case ASSUME_AT_MOST, ASSUME_EQUAL, ASSUME_UNEQUAL -> {
                if (states.size() == 1) {
                    return assume(states.get(0), instruction) ? states : List.of();
                }
                List<State> feasible = new ArrayList<>(states.size());
                for (State state : states) {
                    if (assume(state, instruction)) {
                        feasible.add(state);
                    }
                }
                return feasible;
            }
            case RETURN -> {
                for (State state : states) {
                    boolean hasValue = instruction.operands[0] != Instruction.NONE;
                    exits.add(Exit.leave(machine, state, hasValue ? state.get(instruction.operands[0]) : null));
                }
                return List.of();
            }
            default -> {
                if (callsOut(instruction)) {
                    return call(instruction, states);
                }
                List<State> cases = looksUp(instruction) ? withEachEntry(instruction, states) : states;
                for (int path = 0; path < cases.size(); path++) {
                    State state = cases.get(path);
                    assign(state, instruction, evaluate(state, instruction));
                }
                return cases;
            }
        }
    }

    private static boolean looksUp(Instruction instruction) {
        return !instruction.has(Instruction.FLAT)
                && (instruction.is(Operation.GET)
                        || instruction.is(Operation.MAP_GET)
                        || instruction.is(Operation.MAP_LOOKUP));
    }

    private List<State> withEachEntry(Instruction lookup, List<State> states) {
        boolean indexed = lookup.is(Operation.GET) && !lookup.has(Instruction.COLLECTION);
        List<State> cases = new ArrayList<>(states);
        for (State state : states) {
            Value container = machine.operand(state, 0);
            cases.addAll(machine.heap.focus(
                    state, indexed ? machine.slice(container) : container, machine.operand(state, 1), indexed));
        }
        return cases;
    }

    private static boolean callsOut(Instruction instruction) {
        return instruction.isCall() || instruction.op == Op.OPAQUE || instruction.is(Operation.EACH);
    }

    private static void assign(State state, Instruction instruction, @Nullable Value value) {
        if (instruction.target != Instruction.NONE) {
            state.set(instruction.target, value);
        }
        if (instruction.destination != null && value instanceof Slice slice && slice.label == null) {
            slice.label = instruction.destination;
            if (!slice.isMakersValue) {
                slice.maker = instruction.site().expr;
                slice.isMakersValue = true;
            }
        }
    }

    private boolean assume(State state, Instruction instruction) {
        Linear gap = machine.number(machine.operand(state, 1)).minus(machine.number(machine.operand(state, 0)));
        return switch (instruction.op) {
            case ASSUME_AT_MOST -> machine.replay.assume(state, gap.plus(-instruction.number), false);
            case ASSUME_EQUAL -> machine.replay.assumeZero(state, gap);
            default -> machine.replay.assume(state, gap, true);
        };
    }

    private @Nullable Value evaluate(State state, Instruction instruction) {
        Heap heap = machine.heap;
        return switch (instruction.op) {
            case CONSTANT -> Linear.of(instruction.number);
            case TEXT -> heap.create(state, Origin.TEXT, Kind.TEXT, instruction.name);
            case NULL -> machine.nullValue;
            case GLOBALS -> machine.globals;
            case MOVE -> move(state, instruction);
            case ADD -> number(state, 0).plus(number(state, 1));
            case SUBTRACT -> number(state, 0).minus(number(state, 1));
            case MULTIPLY -> multiply(number(state, 0), number(state, 1));
            case DIVIDE -> divide(number(state, 0), number(state, 1));
            case NEW -> heap.create(state, Origin.LOCAL, Kind.NEW, instruction.name);
            case LOAD -> heap.load(state, machine.operand(state, 0), instruction.name);
            case STORE -> store(state, instruction);
            case INSERT -> {
                heap.insert(state, machine.operand(state, 0), machine.operand(state, 1), instruction.number == 1);
                yield null;
            }
            case PEEK, TAKE ->
                heap.take(state, machine.operand(state, 0), instruction.number == 1, instruction.op == Op.TAKE);
            case RUNTIME -> {
                Value result = runtime.run(state, Objects.requireNonNull(instruction.effect));
                if (result != null && instruction.has(Instruction.EMPTY)) {
                    machine.object(result).alwaysEmpty = true;
                }
                yield result;
            }
            default -> null;
        };
    }

    private @Nullable Value move(State state, Instruction instruction) {
        if (instruction.operands[0] == Instruction.NONE) {
            return null;
        }
        Value value =
                instruction.has(Instruction.SLICE) ? machine.operand(state, 0) : state.get(instruction.operands[0]);
        if (!machine.body.isTemporary(instruction.target)) {
            noteCopy(instruction.operands[0], value);
        }
        if (value instanceof Slice || value instanceof Reference) {
            machine.credit(state);
        } else if (instruction.has(Instruction.SLICE) || value instanceof Obj object && object.origin == Origin.LOCAL) {
            machine.distinguish(state);
        }
        return value;
    }

    /** A header that comes from a variable stays there too, and a pointer leaves its slice where it was. */
    private void noteCopy(int source, @Nullable Value value) {
        Slice header = Machine.headerOf(value);
        if (header != null
                && (value instanceof Reference || source != Instruction.NONE && !machine.body.isTemporary(source))) {
            machine.budget.copied(header, machine.loopDepth > 0);
        }
    }

    private static @Nullable Linear multiply(Linear left, Linear right) {
        Linear factor = left.isConstant() ? left : right;
        Linear other = factor == left ? right : left;
        boolean small = factor.isConstant()
                && Math.abs(factor.constant) <= LARGEST_FACTOR
                && Math.abs(other.constant) <= LARGEST_FACTOR
                && (other.isConstant() || Math.abs(other.factors[0]) <= LARGEST_FACTOR);
        return small ? other.times(factor.constant) : null;
    }

    /** A part of a length is still a length. A part of a difference is more likely to be padding. */
    private @Nullable Linear divide(Linear dividend, Linear divisor) {
        if (!divisor.isConstant() || divisor.constant <= 0) {
            return null;
        }
        if (dividend.isConstant()) {
            return Linear.of(dividend.constant / divisor.constant);
        }
        return dividend.mentionsLength() && Facts.NONE.atMost(Linear.ZERO, dividend) ? machine.someLength() : null;
    }

    private @Nullable Value store(State state, Instruction instruction) {
        Value value = machine.operand(state, 1);

        noteCopy(instruction.operands[1], value);
        machine.heap.store(state, machine.operand(state, 0), instruction.name, value);
        return null;
    }

    private List<State> call(Instruction instruction, List<State> states) {
        List<State> outcomes = new ArrayList<>(states.size());
        for (State state : states) {
            Value[] arguments = new Value[instruction.operands.length];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = machine.operand(state, i);
            }
            switch (instruction.op) {
                case CALL ->
                    machine.replay.call(
                            state, instruction.name, instruction.has(Instruction.EXACT), arguments, outcomes);
                case INVOKE -> machine.replay.invoke(state, instruction.name, arguments, outcomes);
                case OPAQUE -> outcomes.add(machine.replay.opaque(state, arguments));
                default -> outcomes.add(forEach(state, arguments[0], arguments[1]));
            }
        }
        for (State outcome : outcomes) {
            assign(outcome, instruction, outcome.result);
        }
        return outcomes;
    }

    private State forEach(State start, Value container, Value action) {
        State state = start;
        machine.access.read(state, container);
        machine.loopDepth++;
        for (int round = 0; round < 2; round++) {
            if (container instanceof Slice slice && state.facts.atMost(slice.length(), Linear.of(round))) {
                break;
            }
            Value element = machine.containers.get(state, container, Linear.of(round), 0);
            state = machine.replay.invokeOnce(state, "", action, element == null ? machine.unknown() : element);
        }
        machine.loopDepth--;
        state.looped = true;
        return state;
    }

    private Linear number(State state, int position) {
        return machine.number(machine.operand(state, position));
    }
}
