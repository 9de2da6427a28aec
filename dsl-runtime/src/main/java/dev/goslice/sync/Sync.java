package dev.goslice.sync;

import dev.goslice.GoName;
import dev.goslice.Pair;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The functions of Go's {@code sync} package. Its structs are the other classes of this package. */
public final class Sync {
    private Sync() {}

    /** Something that can be locked and unlocked. */
    @GoName("sync.Locker")
    public interface Locker {
        void lock();

        void unlock();
    }

    /** A condition variable whose waiters hold {@code l}. */
    public static Cond newCond(Locker l) {
        Cond cond = new Cond();
        cond.l = l;
        return cond;
    }

    /** A function that runs {@code f} on its first call only. If that panics, every call panics in the same way. */
    public static Runnable onceFunc(Runnable f) {
        return onceValue(() -> {
            f.run();
            return true;
        })::get;
    }

    /** A function that gives what {@code f} gave on the first call. If that panics, every call panics in the same way. */
    public static <T extends @Nullable Object> Supplier<T> onceValue(Supplier<T> f) {
        return new Memo<>(f);
    }

    /** {@link #onceValue} for a function with two results, which are one record such as a {@link Pair}. */
    public static <R> Supplier<R> onceValues(Supplier<R> f) {
        return new Memo<>(f);
    }

    private static final class Memo<T extends @Nullable Object> implements Supplier<T> {
        private final Once once = new Once();
        private final Runnable compute = this::compute;

        /** The function, until it has run; then one that repeats its outcome. */
        private Supplier<T> source;

        Memo(Supplier<T> f) {
            source = f;
        }

        @Override
        public T get() {
            once.goDo(compute);
            return source.get();
        }

        private void compute() {
            try {
                T value = source.get();
                source = () -> value;
            } catch (RuntimeException | Error panic) {
                source = () -> {
                    throw panic;
                };
            }
        }
    }
}
