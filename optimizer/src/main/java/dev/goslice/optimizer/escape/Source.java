package dev.goslice.optimizer.escape;

import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.escape.Location.Flow;
import org.jspecify.annotations.Nullable;

/** A value in one frame: a method's own, or that of one call to it that is inlined. */
public record Source(MethodFlows frame, Value value) {
    @Nullable
    Flow flow() {
        return frame.of(value);
    }

    /** The expression that this is certain to be the value of, seen through variables and inlined calls. */
    public Source origin() {
        Source source = this;
        while (true) {
            Value origin = source.value.origin();
            Source next = source.frame.argumentFor(origin.variable());
            MethodFlows callee = source.frame.inlinedAt(origin);
            if (next == null && callee != null) {
                next = callee.onlyResult();
            }
            if (next == null) {
                return new Source(source.frame, origin);
            }
            source = next;
        }
    }
}
