package dev.goslice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code map[K]V}. */
final class MapType<K, V> extends GoType<GoMap<K, V>> {
    MapType(GoType<K> key, GoType<V> value) {
        super(Kind.MAP, Platform.WORD, MapClasses.nil(key, value));
    }

    @Override
    String spelling() {
        return "map[" + zero().keyType + "]" + zero().valueType;
    }

    @Override
    Object identity() {
        return List.of(zero().keyType, zero().valueType);
    }

    @Override
    boolean isTypeOf(Object bare) {
        return bare instanceof GoMap<?, ?> map
                && zero().keyType.equals(map.keyType)
                && zero().valueType.equals(map.valueType);
    }

    @Override
    GoMap<K, V> convert(@Nullable Object value) {
        if (!(value instanceof GoMap<?, ?>)) {
            throw Misuse.wrongValue(value, this);
        }
        return super.convert(value);
    }

    @Override
    boolean isComparable() {
        return false;
    }
}
