package dev.goslice.checker.symbolic;

import org.jspecify.annotations.Nullable;

/** An immutable map from objects, as a trie over their serial numbers, so that forking a path copies nothing. */
final class ByObject<V> {
    private static final int BITS = 3;
    private static final int WIDTH = 1 << BITS;

    private final @Nullable V value;
    private final @Nullable ByObject<V> @Nullable [] children;

    ByObject() {
        this(null, null);
    }

    private ByObject(@Nullable V value, @Nullable ByObject<V> @Nullable [] children) {
        this.value = value;
        this.children = children;
    }

    boolean isEmpty() {
        return value == null && children == null;
    }

    @Nullable
    V get(Obj key) {
        ByObject<V> node = key.serial == 0 ? null : this;
        for (int rest = key.serial; rest != 0 && node != null; rest >>>= BITS) {
            node = node.children == null ? null : node.children[rest % WIDTH];
        }
        return node == null ? null : node.value;
    }

    ByObject<V> with(int serial, V newValue) {
        if (serial == 0) {
            return new ByObject<>(newValue, children);
        }
        @SuppressWarnings("unchecked")
        @Nullable
        ByObject<V>[] copied = children == null ? (ByObject<V>[]) new ByObject<?>[WIDTH] : children.clone();
        ByObject<V> child = copied[serial % WIDTH];
        copied[serial % WIDTH] = (child == null ? new ByObject<V>() : child).with(serial >>> BITS, newValue);
        return new ByObject<>(value, copied);
    }
}
