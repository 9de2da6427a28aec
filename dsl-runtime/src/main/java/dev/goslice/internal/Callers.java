package dev.goslice.internal;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the place in the user's code that a message comes from. */
public final class Callers {
    private Callers() {}

    /**
     * The innermost caller that is outside the Java package and is not one of the helpers, or the caller
     * {@code skipped} frames beyond it; null if there is none.
     */
    public static @Nullable StackTraceElement outside(String javaPackage, long skipped, Set<String> helpers) {
        return StackWalker.getInstance()
                .walk(frames -> frames.skip(1)
                        .map(StackWalker.StackFrame::toStackTraceElement)
                        .dropWhile(frame -> isIn(javaPackage, frame) || helpers.contains(method(frame)))
                        .skip(Math.max(skipped, 0))
                        .findFirst())
                .orElse(null);
    }

    /** The name by which a helper is known. */
    public static String method(StackTraceElement frame) {
        return frame.getClassName() + "." + frame.getMethodName();
    }

    private static boolean isIn(String javaPackage, StackTraceElement frame) {
        return frame.getClassName().startsWith(javaPackage + ".");
    }
}
