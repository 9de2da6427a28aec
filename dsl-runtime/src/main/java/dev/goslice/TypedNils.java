package dev.goslice;

import static java.util.Objects.requireNonNull;

import dev.goslice.internal.PerClass;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * In Go, an interface that holds a nil pointer is not itself nil. Java's null cannot express that, so each class has
 * one stand-in object for its nil pointer.
 */
final class TypedNils {
    private static final PerClass<AtomicReference<@Nullable Object>> STAND_INS = new PerClass<>() {
        @Override
        protected AtomicReference<@Nullable Object> compute(Class<?> javaClass) {
            return new AtomicReference<>();
        }
    };

    /**
     * Spares the look-up in the many programs that never make a stand-in. A thread that was handed a stand-in also sees
     * this write, which came before.
     */
    private static boolean anyMade;

    private TypedNils() {}

    static <T> T of(Class<T> javaClass) {
        AtomicReference<@Nullable Object> standIn = STAND_INS.get(javaClass);
        if (standIn.get() == null) {
            if (javaClass.isRecord()) {
                throw new IllegalArgumentException("a record in an interface is a value; box(pointerTo(…), p) instead");
            }
            anyMade = true;
            standIn.compareAndSet(null, StructType.of(javaClass).zero());
        }
        return javaClass.cast(requireNonNull(standIn.get()));
    }

    /** The stand-in for a nil pointer of this type, or null if the type has none. */
    static @Nullable Object of(PointerType<?> type) {
        Class<?> target = type.target;
        boolean struct = type.pointee == null && !target.isRecord() && StructType.isCandidate(target);
        return struct && GoNames.isDeclared(target) ? of(target) : null;
    }

    static <T> @Nullable T orNull(@Nullable T pointer) {
        return anyMade && pointer != null && STAND_INS.get(pointer.getClass()).get() == pointer ? null : pointer;
    }
}
