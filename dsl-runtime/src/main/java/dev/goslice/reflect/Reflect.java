package dev.goslice.reflect;

import dev.goslice.CheckReturnValue;
import dev.goslice.Go;
import org.jspecify.annotations.Nullable;

/** Of Go's {@code reflect} package, only {@code DeepEqual}. */
public final class Reflect {
    private Reflect() {}

    /** The same as {@link Go#deepEqual}. */
    @CheckReturnValue
    public static boolean deepEqual(@Nullable Object x, @Nullable Object y) {
        return Go.deepEqual(x, y);
    }
}
