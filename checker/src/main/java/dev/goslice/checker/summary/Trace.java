package dev.goslice.checker.summary;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way through a method, cut down to what its caller can notice.
 *
 * @param result the register that is returned, or -1
 */
public record Trace(List<Step> steps, int result) {
    /** Whether a step stores the register's value, or hands it to a function. */
    boolean keeps(int register) {
        for (Step step : steps) {
            boolean stores = switch (step.kind()) {
                case STORE, PUT, INSERT, INVOKE -> true;
                default -> false;
            };
            for (int i = 1; stores && i < step.operands().length; i++) {
                if (step.operands()[i] == register) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a step puts the result of an append in the field. */
    boolean appendsTo(String field, int parameterCount) {
        for (Step step : steps) {
            int value = step.kind() == Step.Kind.STORE ? step.operands()[1] - parameterCount : -1;
            if (value >= 0 && step.name().equals(field) && steps.get(value).kind() == Step.Kind.SPLICE) {
                return true;
            }
        }
        return false;
    }

    /** The first load of the field whose slice a step cuts or splices. */
    public @Nullable Step resizedLoad(String field, int parameterCount) {
        for (Step step : steps) {
            boolean resizes = step.kind() == Step.Kind.RESLICE || step.kind() == Step.Kind.SPLICE;
            Step source = resizes ? producer(step.operands()[0], parameterCount) : null;
            if (source != null
                    && source.kind() == Step.Kind.LOAD
                    && source.name().equals(field)) {
                return source;
            }
        }
        return null;
    }

    /** The step that defines a register; null for a parameter. */
    public @Nullable Step producer(int register, int parameterCount) {
        return register < parameterCount ? null : steps.get(register - parameterCount);
    }

    /** The step that deletes from a slice at the index in a register, if there is one. */
    public @Nullable Step deleteAt(int register) {
        for (Step step : steps) {
            if (step.kind() == Step.Kind.SPLICE && step.has(Step.DELETES) && step.operands()[1] == register) {
                return step;
            }
        }
        return null;
    }

    /** Whether it suits only some arguments. */
    public boolean isConditional() {
        for (Step step : steps) {
            if (step.kind() == Step.Kind.ASSUME) {
                return true;
            }
        }
        return false;
    }
}
