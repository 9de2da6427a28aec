package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Instruction;
import dev.goslice.checker.ir.Keys;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.MethodSummary;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.summary.Trace;
import dev.goslice.checker.symbolic.Obj.Origin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs calls, by replaying the callee's traces on the caller's values. Each outcome has its value in {@code result}. */
final class Replay {
    private final Machine machine;
    private int closureDepth;

    /** How many more paths the lookups of the call being replayed may add. */
    private int forksLeft;

    /** Whether the trace being replayed is only one of the ways that its call may take. */
    boolean amongOthers;

    /** Tells the replay of one trace from all others, and is 0 outside them. */
    int number;

    private Value[] given = {};

    Replay(Machine machine) {
        this.machine = machine;
    }

    void call(State state, String key, boolean exact, Value[] arguments, List<State> outcomes) {
        if (machine.knowledge.isPending(key)) {
            machine.lostPathsIf(true);
            return;
        }
        List<MethodSummary> targets = machine.knowledge.targets(key, exact);
        int before = outcomes.size();
        replay(state, targets, arguments, outcomes);
        for (MethodSummary target : targets) {
            machine.lostPathsIf(target.partial());
        }
        if (outcomes.size() == before) {
            outcomes.add(opaque(state, arguments));
            for (MethodSummary target : targets) {
                forgetFields(outcomes.get(before), target, arguments);
            }
        } else if (!key.equals(machine.body.key)) {
            boolean inFull = machine.loopDepth == 0
                    && outcomes.size() - before < Limit.TRACES.value
                    && areKnown(arguments, targets.get(0));
            for (Observer observer : machine.observers) {
                observer.called(key, inFull);
            }
        }
        for (int i = before + 1; i < outcomes.size(); i++) {
            machine.distinguish(outcomes.get(i));
        }
    }

    /** Adds an outcome for each trace of the methods that suits the arguments. */
    private void replay(State state, List<MethodSummary> targets, Value[] arguments, List<State> outcomes) {
        Step outerStep = machine.step;
        int outerNumber = number;
        Value[] outerGiven = given;
        boolean outerAmongOthers = amongOthers;
        forksLeft = outerStep == null ? Limit.PATHS.value : forksLeft;
        given = arguments;
        for (MethodSummary target : targets) {
            boolean hasOneTrace = targets.size() == 1 && target.traces().size() == 1;
            amongOthers = outerAmongOthers || !hasOneTrace || target.partial();
            for (Trace trace : target.traces()) {
                @Nullable
                Value[] registers =
                        new Value[target.parameterCount() + trace.steps().size()];
                System.arraycopy(arguments, 0, registers, 0, Math.min(arguments.length, target.parameterCount()));
                number = machine.tick();
                replay(trace, 0, hasOneTrace && !trace.isConditional() ? state : new State(state), registers, outcomes);
            }
        }
        machine.step = outerStep;
        number = outerNumber;
        given = outerGiven;
        amongOthers = outerAmongOthers;
    }

    boolean isArgument(Slice slice) {
        for (Value argument : given) {
            if (Machine.headerOf(argument) == slice) {
                return true;
            }
        }
        return false;
    }

    /** Whether the caller knows each object whose fields the callee uses. */
    private static boolean areKnown(Value[] arguments, MethodSummary callee) {
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof Obj object
                    && object.origin == Origin.UNKNOWN
                    && callee.parameterUses().containsKey(i)) {
                return false;
            }
        }
        return true;
    }

    /** Calls the first argument, which may be a lambda, with the others. */
    void invoke(State state, String key, Value[] arguments, List<State> outcomes) {
        Obj function = machine.object(arguments[0]);
        if (key.equals(Keys.LEFT_OUT)
                || !function.input && machine.knowledge.limits().isReached(Limit.CLOSURE_DEPTH, closureDepth)) {
            machine.heap.forgetAll(state);
            state.result = null;
            outcomes.add(state);
        } else if (function.isClosure()) {
            closureDepth++;
            call(state, function.name, true, arguments, outcomes);
            closureDepth--;
        } else if (function.input) {
            // The caller may pass a lambda, or an object of one of the program's classes.
            if (!machine.knowledge.targets(key, false).isEmpty() && closureDepth < Limit.CLOSURE_DEPTH.value) {
                closureDepth++;
                call(new State(state), key, false, arguments, outcomes);
                closureDepth--;
                machine.distinguish(state);
            }
            for (int i = 1; i < arguments.length; i++) {
                machine.access.readUnrecorded(state, arguments[i]);
            }
            state.result = machine.unknown();
            machine.record(state, Kind.INVOKE, state.result, arguments).name = key;
            machine.credit(state);
            state.hasInvoked = true;
            outcomes.add(state);
        } else {
            closureDepth++;
            call(state, key, false, arguments, outcomes);
            closureDepth--;
        }
    }

    /** The one outcome of a call that is most likely to show a bug. */
    State invokeOnce(State state, String key, Value... arguments) {
        List<State> outcomes = new ArrayList<>(2);
        invoke(state, key, arguments, outcomes);
        machine.lostPathsIf(outcomes.size() > 1);
        return outcomes.isEmpty() ? state : Paths.busiest(outcomes);
    }

    /** Unknown code reads what it is given. It may call a lambda again and again, and keep all that it returns. */
    State opaque(State start, Value[] arguments) {
        State state = start;
        Obj result = machine.unknown();
        boolean streams = false;
        for (Value argument : arguments) {
            if (argument instanceof Obj closure && closure.isClosure() && closureDepth < Limit.CLOSURE_DEPTH.value) {
                streams = true;
                for (int round = takesArguments(closure) ? 0 : 1; round < 2; round++) {
                    state = invokeOnce(state, "", closure);
                    if (state.result instanceof Slice
                            || state.result instanceof Obj made && made.origin == Origin.LOCAL) {
                        machine.heap.insert(state, result, state.result, false);
                    }
                }
            }
        }
        for (Value argument : arguments) {
            // A stream hands each element to the next lambda before it makes another.
            if (!(streams && argument instanceof Obj stream && stream.origin == Origin.UNKNOWN)) {
                machine.access.read(state, argument);
            }
        }
        state.result = result;
        return state;
    }

    private boolean takesArguments(Obj closure) {
        List<MethodSummary> bodies = machine.knowledge.targets(closure.name, true);
        return !bodies.isEmpty() && bodies.get(0).parameterCount() > 1;
    }

    private void forgetFields(State state, MethodSummary callee, Value[] arguments) {
        for (String field : callee.storedFields()) {
            forget(state, machine.globals, field);
            for (Value argument : arguments) {
                if (argument instanceof Obj object) {
                    forget(state, object, field);
                }
            }
        }
    }

    private void forget(State state, Obj object, String field) {
        if (state.stored(object, field) != null || object.members != null && object.members.containsKey(field)) {
            machine.heap.store(state, object, field, machine.unknown());
        }
    }

    boolean assumeZero(State state, Linear term) {
        return assume(state, term, false) && assume(state, term.times(-1), false);
    }

    /** Adds {@code term >= 0} or {@code term != 0} to the path, and tells whether it can go on. */
    boolean assume(State state, Linear term, boolean nonZero) {
        Facts facts = nonZero ? state.facts.withNonZero(term) : state.facts.withNatural(term);
        if (facts != null && facts != state.facts) {
            state.facts = facts;
            if (machine.loopDepth == 0 && term.isOfInputs()) {
                Event event = machine.record(state, Kind.ASSUME, null, term);
                event.number = nonZero ? 1 : 0;
                event.facts = facts;
            }
        }
        return facts != null;
    }

    /** Replays a trace from one of its steps on. A step whose register already has a value is passed over. */
    void replay(Trace trace, int first, State start, @Nullable Value[] registers, List<State> outcomes) {
        State state = start;
        int parameterCount = registers.length - trace.steps().size();
        machine.effort += trace.steps().size() - first;
        int at = outcomes.size();
        for (int position = first; position < trace.steps().size(); position++) {
            if (registers[parameterCount + position] != null) {
                continue;
            }
            Step step = trace.steps().get(position);
            machine.step = step;
            Value[] operands = new Value[step.operands().length];
            for (int i = 0; i < operands.length; i++) {
                int register = step.operands()[i];
                if (registers[register] == null) {
                    registers[register] = machine.unknown();
                }
                operands[i] = registers[register];
            }
            for (State other : step.kind() == Kind.LOOKUP ? otherEntries(state, step, operands) : List.<State>of()) {
                replay(trace, position, other, registers.clone(), outcomes);
                machine.step = step;
            }
            if (step.kind() == Kind.INVOKE) {
                state = invokeOnce(state, step.name(), operands);
                registers[parameterCount + position] = state.result;
            } else if (step.kind() != Kind.ASSUME) {
                registers[parameterCount + position] = run(state, step, operands);
            } else if (!assume(state, machine.number(operands[0]), step.number() == 1)) {
                return;
            }
        }
        state.result = trace.result() < 0 ? null : registers[trace.result()];
        outcomes.add(at, state);
    }

    private List<State> otherEntries(State state, Step lookup, Value[] in) {
        boolean indexed = lookup.number() == 1;
        List<State> others =
                forksLeft <= 0 ? List.of() : machine.heap.focus(state, indexed ? slice(in[0]) : in[0], in[1], indexed);
        forksLeft -= others.size();
        return others;
    }

    private @Nullable Value run(State state, Step step, Value[] in) {
        Heap heap = machine.heap;
        Slicing slicing = machine.slicing;
        int flags = (int) step.number();
        return switch (step.kind()) {
            case CONSTANT -> Linear.of(step.number());
            case SUM -> number(in[0]).plusTimes(number(in[1]), step.number());
            case LENGTH -> slice(in[0]).length();
            case SPARE -> slice(in[0]).limit.minus(slice(in[0]).end);
            case SOME_NUMBER -> machine.symbol(Symbol.Role.ofCode(flags), null);
            case SOME_OBJECT -> machine.unknown();
            case TEXT -> heap.create(state, Origin.TEXT, Kind.TEXT, step.name());
            case NULL -> machine.nullValue;
            case GLOBALS -> machine.globals;
            case NEW ->
                step.has(Step.ZEROED)
                        ? machine.containers.makeMap(state)
                        : heap.create(state, Origin.LOCAL, Kind.NEW, step.name());
            case NIL_MAP -> heap.create(state, Origin.NIL_MAP, Kind.NIL_MAP, "");
            case COPY_STRUCT -> heap.copyStruct(state, in[0]);
            case LOAD -> heap.load(state, in[0], step.name());
            case LOOKUP -> heap.lookup(state, flags == 1 ? slice(in[0]) : in[0], in[1], flags == 1);
            case PEEK, TAKE -> heap.take(state, in[0], flags == 1, step.kind() == Kind.TAKE);
            case ALLOCATE -> slicing.allocate(state, number(in[0]), number(in[1]), flags);
            case RESLICE ->
                slicing.reslice(
                        state, slice(in[0]), number(in[1]), number(in[2]), in.length > 3 ? number(in[3]) : null);
            case SPLICE -> slicing.splice(state, slice(in[0]), number(in[1]), number(in[2]), inCaller(flags));
            case GROW -> slicing.grow(state, slice(in[0]), number(in[1]), inCaller(flags));
            case PARTS -> slicing.parts(state, slice(in[0]));
            case REF -> machine.containers.reference(state, slice(in[0]), number(in[1]), 0);
            default -> {
                perform(state, step, in);
                yield null;
            }
        };
    }

    private void perform(State state, Step step, Value[] in) {
        Heap heap = machine.heap;
        switch (step.kind()) {
            case STORE -> heap.store(state, in[0], step.name(), in[1]);
            case PUT -> heap.put(state, step.number() == 1 ? slice(in[0]) : in[0], in[1], in[2], step.number() == 1, 2);
            case INSERT -> heap.insert(state, in[0], in[1], step.number() == 1);
            case CLEAR -> heap.clear(state, in[0]);
            case MAP_WRITE -> machine.containers.writeMap(state, in[0]);
            case CARRY ->
                heap.carry(
                        state,
                        slice(in[0]),
                        number(in[1]),
                        slice(in[2]),
                        state.cellsOf(slice(in[2]).array()));
            case READ -> machine.access.read(state, in[0]);
            case READ_AT -> machine.access.readAt(state, slice(in[0]), number(in[1]), 0);
            case WRITE -> {
                Slice slice = slice(in[0]);
                machine.access.write(state, slice, slice.offset.plus(number(in[1])), slice.offset.plus(number(in[2])));
            }
            default -> throw new IllegalStateException("no replay for " + step.kind());
        }
    }

    /** A callee that reassigns its own parameter and returns it has made a new slice, as its caller sees things. */
    private int inCaller(int flags) {
        return machine.instruction.has(Instruction.SLICE) ? flags & ~Step.REASSIGNS_LOCAL : flags;
    }

    private Slice slice(Value value) {
        return machine.slice(value);
    }

    private Linear number(Value value) {
        return machine.number(value);
    }
}
