package dev.goslice.checker.summary;

import dev.goslice.checker.ir.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What callers need to know of a method.
 *
 * @param traces empty if no path could be summarised
 * @param partial whether a limit left some of its paths out, so that no verdict may rest on the traces alone
 * @param storedFields the fields it may assign, for when no trace applies
 * @param wrapsAppend whether it extends a slice it was given, and hands the result to nobody but its caller
 */
public record MethodSummary(
        int parameterCount,
        List<Trace> traces,
        boolean partial,
        Set<String> storedFields,
        boolean wrapsAppend,
        Map<Integer, ParameterUse> parameterUses) {
    /** Whether a call may append to or store a slice. */
    public boolean mayChangeSlices() {
        for (Trace trace : traces) {
            for (Step step : trace.steps()) {
                switch (step.kind()) {
                    case SPLICE, GROW, RESLICE, ALLOCATE, PUT, INSERT, INVOKE -> {
                        return true;
                    }
                    default -> {}
                }
            }
        }
        return false;
    }

    /** Whether a call may give one of its caller's fields another slice, or take something out of a container. */
    public boolean mayReplaceSlices() {
        for (Trace trace : traces) {
            for (Step step : trace.steps()) {
                if (step.changesObject() && step.kind() != Step.Kind.STORE
                        || step.name().equals(Keys.LEFT_OUT)) {
                    return true;
                }
            }
        }
        return !storedFields.isEmpty();
    }

    /** Stands for a method that is not followed: it reads its arguments, and may then change anything. */
    public static MethodSummary leftOut(int parameterCount) {
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < parameterCount; i++) {
            steps.add(new Step(Step.Kind.READ, new int[] {i}, "", 0));
        }
        steps.addAll(Step.leftOut(parameterCount + steps.size()));
        return new MethodSummary(parameterCount, List.of(new Trace(steps, -1)), true, Set.of(), false, Map.of());
    }

    public MethodSummary withTraces(List<Trace> others) {
        return new MethodSummary(parameterCount, others, partial, storedFields, wrapsAppend, parameterUses);
    }

    /** Whether a path takes a slice from the field, and cuts or splices it. */
    public boolean resizes(String field) {
        for (Trace trace : traces) {
            if (trace.resizedLoad(field, parameterCount) != null) {
                return true;
            }
        }
        return false;
    }

    public boolean appendsTo(String field) {
        for (Trace trace : traces) {
            if (trace.appendsTo(field, parameterCount)) {
                return true;
            }
        }
        return false;
    }

    /** Whether each trace returns a copy of a struct, which it keeps nowhere. */
    public boolean returnsCopy() {
        for (Trace trace : traces) {
            int position = trace.result() - parameterCount;
            if (position < 0
                    || trace.steps().get(position).kind() != Step.Kind.COPY_STRUCT
                    || trace.keeps(trace.result())) {
                return false;
            }
        }
        return !traces.isEmpty() && !partial;
    }
}
