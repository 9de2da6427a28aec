package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.summary.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Picks the few paths that between them show what a method does, and writes them as traces. */
final class Traces {
    private final Machine machine;
    private final List<Obj> parameters;

    private final Map<Object, Integer> registers = new HashMap<>();
    private List<Step> steps = new ArrayList<>();

    Traces(Machine machine) {
        this.machine = machine;
        this.parameters = machine.parameters;
    }

    List<Trace> select(List<Exit> exits) {
        List<Excerpt> excerpts = new ArrayList<>(exits.size());
        Map<Long, Integer> takenByBlocks = new HashMap<>();
        for (Exit exit : exits) {
            int taken = takenByBlocks.getOrDefault(exit.state.activeBlocks, 0);
            if (!exit.state.looped || taken < Horizon.LOOPED_EXITS) {
                takenByBlocks.put(exit.state.activeBlocks, taken + (exit.state.looped ? 1 : 0));
                insertByRichness(excerpts, new Excerpt(machine, exit));
            }
        }
        List<Excerpt> chosen = new ArrayList<>();
        List<Excerpt> conditional = new ArrayList<>();
        List<Trace> traces = new ArrayList<>();
        for (Excerpt excerpt : excerpts) {
            if (isCovered(excerpt, chosen) || addsNothingTo(excerpt, conditional)) {
                continue;
            }
            if (machine.knowledge.limits().isReached(Limit.OWN_TRACES, traces.size())) {
                break;
            }
            Trace trace = write(excerpt, excerpts);
            if (machine.knowledge
                    .limits()
                    .isReached(Limit.TRACE_STEPS, trace.steps().size() - 1)) {
                machine.lostPathsIf(true);
                trace = new Abridgement(trace, parameters.size()).abridge();
            }
            traces.add(trace);
            (trace.isConditional() ? conditional : chosen).add(excerpt);
        }
        machine.lostPathsIf(machine.knowledge.limits().isReached(Limit.TRACES, traces.size() - 1));
        return traces;
    }

    private static void insertByRichness(List<Excerpt> richestFirst, Excerpt excerpt) {
        int position = richestFirst.size();
        while (position > 0 && richness(richestFirst.get(position - 1)) < richness(excerpt)) {
            position--;
        }
        richestFirst.add(position, excerpt);
    }

    /** Among equals the earliest exit wins, since what it does fits the shortest slices. */
    private static long richness(Excerpt excerpt) {
        return (long) excerpt.changes.size() << Integer.SIZE | excerpt.weight;
    }

    /** A trace that suits only some arguments leaves the others to a path that does less, if that does anything. */
    private static boolean addsNothingTo(Excerpt excerpt, List<Excerpt> conditional) {
        for (Excerpt richer : conditional) {
            if (richer.coversResultOf(excerpt) && richer.changes.equals(excerpt.changes)) {
                return true;
            }
        }
        return excerpt.changes.isEmpty() && isCovered(excerpt, conditional);
    }

    private static boolean isCovered(Excerpt excerpt, List<Excerpt> chosen) {
        for (Excerpt richer : chosen) {
            if (richer.coversResultOf(excerpt) && richer.changes.containsAll(excerpt.changes)) {
                return true;
            }
        }
        return false;
    }

    private Trace write(Excerpt excerpt, List<Excerpt> all) {
        registers.clear();
        steps = new ArrayList<>();
        for (Obj parameter : parameters) {
            registers.put(parameter, registers.size());
        }
        List<Excerpt> alike = new ArrayList<>();
        for (Excerpt other : all) {
            if (other != excerpt && excerpt.coversResultOf(other) && other.changes.equals(excerpt.changes)) {
                alike.add(other);
            }
        }
        Set<Object> readSinceChange = new HashSet<>();
        // A function of the caller's may assign any field, so what was known before it ran has to be loaded again.
        int firstCurrentRegister = 0;
        boolean invoked = false;
        for (Event event : excerpt.events) {
            boolean redundant = switch (event.kind) {
                case READ -> !readSinceChange.add(Excerpt.canonical(event.operands[0]));
                case READ_AT ->
                    readSinceChange.contains(Excerpt.canonical(event.operands[0]))
                            || !readSinceChange.add(List.of(event.operands));
                // A recursion's guards hold only for the few levels that were followed.
                case ASSUME -> machine.knowledge.isRecursive(machine.body.key) || !isAssumedByAll(event, alike);
                default ->
                    event.result != null
                            && registers.containsKey(Excerpt.canonical(event.result))
                            && !(event.kind == Kind.LOAD
                                    && registers.getOrDefault(Excerpt.canonical(event.result), 0)
                                            < firstCurrentRegister);
            };
            if (!redundant) {
                write(event, excerpt, invoked);
            }
            invoked |= event.kind == Kind.INVOKE;
            if (event.kind == Kind.SPLICE || event.kind == Kind.WRITE || event.kind == Kind.INVOKE) {
                readSinceChange.clear();
            }
            if (event.kind == Kind.INVOKE) {
                firstCurrentRegister = parameters.size() + steps.size();
            }
        }
        Value result = excerpt.exit.result;
        boolean agreed = result != null && !excerpt.isVague(result);
        for (Excerpt other : alike) {
            agreed &= !(result instanceof Linear || result == machine.nullValue) || result.equals(other.exit.result);
        }
        int register = agreed && result != null ? register(result) : -1;
        return new Trace(steps, register);
    }

    private static boolean isAssumedByAll(Event assumption, List<Excerpt> others) {
        for (Excerpt other : others) {
            if (!other.exit.state.facts.includes(assumption.facts)) {
                return false;
            }
        }
        return true;
    }

    private void write(Event event, Excerpt excerpt, boolean invoked) {
        int[] operands = new int[event.operands.length];
        for (int i = 0; i < operands.length; i++) {
            boolean vague = event.kind == Kind.STORE && excerpt.isVague(event.operands[i]);
            operands[i] = vague ? add(Kind.SOME_OBJECT, 0) : register(event.operands[i]);
        }
        if (invoked
                && event.result instanceof Slice result
                && event.kind == Kind.SPLICE
                && result.madeBy != null
                && result.madeBy.isAppend()) {
            // The slice may have another length by now, and an append goes after that.
            operands[1] = add(Kind.LENGTH, 0, operands[0]);
            operands[2] = add(Kind.SUM, 1, operands[1], register(result.end.minus(result.madeBy.from())));
        }
        int target =
                add(new Step(event.kind, operands, event.name, event.number, event.site, event.origin, event.capture));
        if (event.result != null) {
            registers.put(Excerpt.canonical(event.result), target);
        }
    }

    private int register(Value value) {
        Value canonical = Excerpt.canonical(value);
        Integer register = registers.get(canonical);
        if (register == null) {
            if (value instanceof Linear number) {
                register = compute(number);
            } else if (value == machine.globals || value == machine.nullValue) {
                register = add(value == machine.globals ? Kind.GLOBALS : Kind.NULL, 0);
            } else {
                register = add(Kind.SOME_OBJECT, 0);
            }
            registers.put(canonical, register);
        }
        return register;
    }

    private int compute(Linear number) {
        boolean startsWithSymbol = number.constant == 0 && !number.isConstant() && number.factors[0] == 1;
        int sum = startsWithSymbol ? register(number.symbols[0]) : add(Kind.CONSTANT, number.constant);
        for (int i = startsWithSymbol ? 1 : 0; i < number.symbols.length; i++) {
            sum = add(Kind.SUM, number.factors[i], sum, register(number.symbols[i]));
        }
        return sum;
    }

    private int register(Symbol symbol) {
        Integer register = registers.get(symbol);
        if (register == null) {
            Integer source = registers.get(symbol.source);
            if (source == null) {
                register = add(Kind.SOME_NUMBER, symbol.role.code);
            } else {
                register = switch (symbol.role) {
                    case VALUE -> source;
                    case LENGTH -> add(Kind.LENGTH, 0, source);
                    case SPARE -> add(Kind.SPARE, 0, source);
                };
            }
            registers.put(symbol, register);
        }
        return register;
    }

    private int add(Kind kind, long number, int... operands) {
        return add(new Step(kind, operands, "", number));
    }

    private int add(Step step) {
        steps.add(step);
        return parameters.size() + steps.size() - 1;
    }
}
