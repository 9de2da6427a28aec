package dev.goslice;

import static java.lang.invoke.MethodType.methodType;

import dev.goslice.StructHandles.Job;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import org.jspecify.annotations.Nullable;

/**
 * Stands for a struct's copying or assigning code before the struct has been laid out, and composes that code when it
 * is first called. Compiled code then holds no trace of it, where a test for null would stay in every loop.
 */
final class LateHandle {
    private static final MethodType TYPE = methodType(Object.class, Object.class, Object.class);

    private final MutableCallSite site = new MutableCallSite(TYPE);
    private final StructType<?> struct;
    private final Job job;

    private LateHandle(StructType<?> struct, Job job) {
        this.struct = struct;
        this.job = job;
    }

    static MethodHandle of(StructType<?> struct, Job job) {
        LateHandle late = new LateHandle(struct, job);
        try {
            late.site.setTarget(MethodHandles.lookup().bind(late, "firstCall", TYPE));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return late.site.dynamicInvoker();
    }

    /** Threads that race here only repeat some work. */
    private Object firstCall(@Nullable Object first, @Nullable Object second) throws Throwable {
        MethodHandle composed = struct.handle(job);
        site.setTarget(composed);
        return composed.invokeExact(first, second);
    }
}
