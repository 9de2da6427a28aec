package dev.goslice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The errors that {@link Errors} and {@link Fmt#errorf} make. As in Go, each equals only itself. */
final class MessageError implements GoError {
    private final GoString message;
    private final List<GoError> causes;

    MessageError(GoString message, List<GoError> causes) {
        this.message = message;
        this.causes = causes;
    }

    @Override
    public GoString error() {
        return message;
    }

    @Override
    public @Nullable GoError unwrap() {
        return causes.size() == 1 ? causes.get(0) : null;
    }

    /** All that it wraps: one error for each {@code %w}. */
    List<GoError> causes() {
        return causes;
    }

    @Override
    public String toString() {
        return message.toString();
    }
}
