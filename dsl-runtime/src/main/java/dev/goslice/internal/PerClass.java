package dev.goslice.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A {@link ClassValue} that lets a plug-in which bundles this library be unloaded. A plain one stores its value in the
 * class, so one of our objects stored in {@code Double} would keep our class loader alive for good.
 *
 * @param <V> the type of the values
 */
public abstract class PerClass<V> {
    private final Map<Class<?>, V> ofLongerLived = new ConcurrentHashMap<>();

    /**
     * Holds each class's value. For a class from an ancestor loader it holds only the class itself, as a sign that the
     * value is in {@link #ofLongerLived}.
     */
    private final ClassValue<Object> inClass = new ClassValue<>() {
        @Override
        protected Object computeValue(Class<?> javaClass) {
            return outlivesUs(javaClass) ? javaClass : compute(javaClass);
        }
    };

    protected PerClass() {}

    /** Works out a class's value. Threads may race here, and all then get the same one of the results. */
    protected abstract V compute(Class<?> javaClass);

    @SuppressWarnings("unchecked")
    public final V get(Class<?> javaClass) {
        Object value = inClass.get(javaClass);
        if (value != javaClass) {
            return (V) value;
        }
        if (!ofLongerLived.containsKey(javaClass)) {
            ofLongerLived.putIfAbsent(javaClass, compute(javaClass));
        }
        return ofLongerLived.get(javaClass);
    }

    private static boolean outlivesUs(Class<?> javaClass) {
        ClassLoader ancestor = PerClass.class.getClassLoader();
        if (ancestor == ClassLoader.getSystemClassLoader()) {
            return false;
        }
        while (ancestor != null) {
            ancestor = ancestor.getParent();
            if (ancestor == javaClass.getClassLoader()) {
                return true;
            }
        }
        return false;
    }
}
