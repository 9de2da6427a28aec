package dev.goslice.checker;

import com.sun.source.util.JavacTask;
import org.jspecify.annotations.Nullable;

/**
 * Lets the processor or a session tell the plugin to stay out of a task, and the plugin hand over its arguments.
 * Gradle loads the two through different class loaders, so system properties are all that they share.
 */
final class TaskClaim {
    private static final String CLAIMED = "goslice.claimed.";
    private static final String ARGUMENTS = "goslice.arguments.";

    private TaskClaim() {}

    static void claim(JavacTask task) {
        System.setProperty(key(CLAIMED, task), "");
    }

    /** Withdraws the claim, and tells whether there was one. */
    static boolean release(JavacTask task) {
        return System.clearProperty(key(CLAIMED, task)) != null;
    }

    static void offerArguments(JavacTask task, String arguments) {
        System.setProperty(key(ARGUMENTS, task), arguments);
    }

    static @Nullable String takeArguments(JavacTask task) {
        return System.clearProperty(key(ARGUMENTS, task));
    }

    private static String key(String prefix, JavacTask task) {
        return prefix.concat(Integer.toString(System.identityHashCode(task)));
    }
}
