package dev.goslice.checker.symbolic;

import org.jspecify.annotations.Nullable;

/** An immutable map from small ids, as a trie, so that forking a path copies nothing. */
final class IdMap<V> {
    private static final int BITS = 3;
    private static final int WIDTH = 1 << BITS;

    private final @Nullable V value;
    private final @Nullable IdMap<V> @Nullable [] children;

    IdMap() {
        this(null, null);
    }

    private IdMap(@Nullable V value, @Nullable IdMap<V> @Nullable [] children) {
        this.value = value;
        this.children = children;
    }

    boolean isEmpty() {
        return value == null && children == null;
    }

    @Nullable
    V get(int id) {
        IdMap<V> node = this;
        for (int rest = id; rest != 0 && node != null; rest >>>= BITS) {
            node = node.children == null ? null : node.children[rest % WIDTH];
        }
        return node == null ? null : node.value;
    }

    IdMap<V> with(int id, V newValue) {
        if (id == 0) {
            return new IdMap<>(newValue, children);
        }
        @SuppressWarnings("unchecked")
        @Nullable
        IdMap<V>[] copied = children == null ? (IdMap<V>[]) new IdMap<?>[WIDTH] : children.clone();
        IdMap<V> child = copied[id % WIDTH];
        copied[id % WIDTH] = (child == null ? new IdMap<V>() : child).with(id >>> BITS, newValue);
        return new IdMap<>(value, copied);
    }
}
