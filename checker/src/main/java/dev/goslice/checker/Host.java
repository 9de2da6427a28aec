package dev.goslice.checker;

import com.sun.source.util.JavacTask;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/** What the processor can find out about the build that runs it. Create it in the processor's constructor. */
final class Host {
    private final StackTraceElement[] callers = new Throwable().getStackTrace();

    boolean isGradle() {
        return wasCalledBy("org.gradle.api.internal.tasks.compile.");
    }

    /** Whether there is certainly no other processor: javac searched the processor path, which offers just ours. */
    boolean hasOneProcessor() {
        try {
            return wasCalledBy(ServiceLoader.class.getName())
                    && ServiceLoader.load(Processor.class, Host.class.getClassLoader()).stream()
                                    .count()
                            == 1;
        } catch (ServiceConfigurationError | LinkageError anotherIsBroken) {
            return false;
        }
    }

    private boolean wasCalledBy(String classNamePrefix) {
        for (StackTraceElement caller : callers) {
            if (caller.getClassName().startsWith(classNamePrefix)) {
                return true;
            }
        }
        return false;
    }

    /** Null under another compiler. Build tools wrap javac's environment, and keep the real one in a field. */
    static @Nullable JavacTask taskOf(ProcessingEnvironment environment) {
        try {
            return JavacTask.instance(environment);
        } catch (IllegalArgumentException | LinkageError notJavacs) {
            ProcessingEnvironment inner = unwrap(
                    Proxy.isProxyClass(environment.getClass()) ? Proxy.getInvocationHandler(environment) : environment);
            return inner == null || inner == environment ? null : taskOf(inner);
        }
    }

    private static @Nullable ProcessingEnvironment unwrap(Object wrapper) {
        try {
            for (Field field : wrapper.getClass().getDeclaredFields()) {
                if (field.trySetAccessible() && field.get(wrapper) instanceof ProcessingEnvironment inner) {
                    return inner;
                }
            }
            return null;
        } catch (IllegalAccessException e) {
            throw new AssertionError("the field was made accessible", e);
        }
    }
}
