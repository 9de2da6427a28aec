package dev.goslice.checker.symbolic;

import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.Step;
import dev.goslice.checker.summary.Step.Kind;
import dev.goslice.checker.summary.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Shortens a trace that is too long. It keeps the result, and the first changes to the caller's slices, with all that
 * those depend on. A field whose store is left out gets an unknown value, so that the caller believes nothing false.
 */
final class Abridgement {
    private final Trace trace;
    private final int parameterCount;
    private final List<Step> steps;
    private BitSet kept = new BitSet();

    /** A field of the object in a register, or all of it if the name is empty. */
    private record Part(int subject, String field) {}

    /** What is unknown already. Saying so again for each store would let traces grow with every layer of calls. */
    private final Set<Part> forgotten = new HashSet<>();

    Abridgement(Trace trace, int parameterCount) {
        this.trace = trace;
        this.parameterCount = parameterCount;
        this.steps = trace.steps();
    }

    Trace abridge() {
        boolean hasResult = tryToKeep(trace.result() - parameterCount, Limit.TRACE_STEPS.value / 2);
        for (Set<Kind> kinds : List.of(Set.of(Kind.ASSUME), Set.of(Kind.SPLICE, Kind.GROW), Set.of(Kind.STORE))) {
            for (int i = 0; i < steps.size(); i++) {
                if (kinds.contains(steps.get(i).kind())) {
                    tryToKeep(i, Limit.TRACE_STEPS.value / (steps.get(i).kind() == Kind.STORE ? 1 : 2));
                }
            }
        }
        boolean keepsSubjects = true;
        for (Step step : steps) {
            keepsSubjects &= !step.changesObject()
                    || tryToKeep(step.operands()[0] - parameterCount, 2 * Limit.TRACE_STEPS.value);
        }
        List<Step> shorter = new ArrayList<>();
        int[] registers = new int[parameterCount + steps.size()];
        Arrays.setAll(registers, register -> register < parameterCount ? register : -1);
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            int[] operands = step.operands().clone();
            Arrays.setAll(operands, position -> registers[step.operands()[position]]);
            if (kept.get(i)) {
                forgotten.removeIf(
                        part -> step.kind() == Kind.INVOKE || part.field.isEmpty() || part.field.equals(step.name()));
                registers[parameterCount + i] = parameterCount + shorter.size();
                // The steps that give the zeros of a make their use may be among those left out.
                long number = step.kind() == Kind.ALLOCATE ? step.number() & ~Step.ZEROED : step.number();
                shorter.add(new Step(
                        step.kind(), operands, step.name(), number, step.site(), step.origin(), step.capture()));
            } else if (operands.length > 0 && operands[0] >= 0) {
                forget(step, operands[0], shorter);
            }
        }
        if (!keepsSubjects) {
            shorter.addAll(Step.leftOut(parameterCount + shorter.size()));
        }
        return new Trace(shorter, hasResult && trace.result() >= 0 ? registers[trace.result()] : -1);
    }

    /** Adds what stands for a step that is left out, and that changes a value which is still there. */
    private void forget(Step step, int subject, List<Step> shorter) {
        if (step.kind() == Kind.STORE) {
            if (!forgotten.add(new Part(subject, step.name()))) {
                return;
            }
            shorter.add(new Step(Kind.SOME_OBJECT, new int[0], "", 0));
            int[] operands = {subject, parameterCount + shorter.size() - 1};
            shorter.add(new Step(Kind.STORE, operands, step.name(), 0));
        } else if (step.changesObject() && forgotten.add(new Part(subject, ""))) {
            shorter.add(new Step(Kind.CLEAR, new int[] {subject}, "", 0));
        }
    }

    /** Keeps a step and all that it depends on, unless that makes too many. */
    private boolean tryToKeep(int step, int budget) {
        if (step < 0) {
            return true;
        }
        BitSet wanted = (BitSet) kept.clone();
        wanted.set(step);
        for (int i = step; i >= 0; i = wanted.previousSetBit(i - 1)) {
            for (int operand : steps.get(i).operands()) {
                if (operand >= parameterCount) {
                    wanted.set(operand - parameterCount);
                }
            }
        }
        kept = wanted.cardinality() <= budget ? wanted : kept;
        return kept == wanted;
    }
}
