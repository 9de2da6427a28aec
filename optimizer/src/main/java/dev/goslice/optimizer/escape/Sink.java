package dev.goslice.optimizer.escape;

import dev.goslice.optimizer.decode.Value;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere a pointer can end up. Storage made at a greater loop depth than a sink it reaches must go to the heap.
 *
 * @param why completes "escapes to the heap: it is …"
 * @param at the instruction that lets the pointer out, if there is one
 */
public record Sink(int loopDepth, String why, @Nullable Value at) {
    public static final int HEAP = -2;
    public static final int RESULT = -1;
    public static final Sink NOWHERE = new Sink(Integer.MAX_VALUE, "", null);

    public static Sink heap(String why, Value at) {
        return new Sink(HEAP, why, at);
    }
}
