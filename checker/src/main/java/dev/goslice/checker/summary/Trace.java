package dev.goslice.checker.summary;

import java.util.List;

/**
 * One way through a method, cut down to what its caller can notice.
 *
 * @param result the register that is returned, or -1
 */
public record Trace(List<Step> steps, int result) {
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
