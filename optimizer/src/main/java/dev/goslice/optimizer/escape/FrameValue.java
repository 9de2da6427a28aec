package dev.goslice.optimizer.escape;

import dev.goslice.optimizer.decode.Value;
import dev.goslice.optimizer.escape.Location.Flow;
import org.jspecify.annotations.Nullable;

/** A value together with its frame, since a method has one frame of its own and one for each call that inlines it. */
public record FrameValue(MethodFlows frame, Value value) {
    @Nullable
    Flow flow() {
        return frame.of(value);
    }

    /** The expression that this value certainly comes from, looking through variables and inlined calls. */
    public FrameValue origin() {
        FrameValue source = this;
        while (true) {
            Value origin = source.value.origin();
            FrameValue next = source.frame.argumentFor(origin.variable());
            MethodFlows callee = source.frame.inlinedAt(origin);
            if (next == null && callee != null) {
                next = callee.onlyResult();
            }
            if (next == null) {
                return new FrameValue(source.frame, origin);
            }
            source = next;
        }
    }
}
