package dev.goslice.replay;

import static dev.goslice.Go.*;
import static dev.goslice.replay.Machine.bit;
import static dev.goslice.replay.Machine.digest;

import dev.goslice.*;
import dev.goslice.replay.ElementTypes.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The twin of testing/oracle/slices/machine/maps.go. */
final class MapMachine<K, V> {
    private static final List<String> VALUE_TYPES = List.of("int8", "uint32", "int", "rgb");

    private final Element<K> keys;
    private final Element<V> values;
    private final List<GoMap<K, V>> variables;

    private MapMachine(Element<K> keys, Element<V> values) {
        this.keys = keys;
        this.values = values;
        variables = new ArrayList<>(Collections.nCopies(4, nilMap(keys.type(), values.type())));
    }

    static <K> MapMachine<K, ?> of(Element<K> keys, int valueType) {
        return new MapMachine<>(keys, ElementTypes.named(VALUE_TYPES.get(valueType)));
    }

    List<Integer> run(String op, int[] a) {
        GoMap<K, V> m = variables.get(a[0]);
        List<Integer> result = new ArrayList<>();
        switch (op) {
            case "makeMap" -> {
                variables.set(a[0], makeMap(keys.type(), values.type()));
                return result;
            }
            case "nilMap" -> variables.set(a[0], nilMap(keys.type(), values.type()));
            case "shareMap" -> variables.set(a[0], variables.get(a[1]));
            case "clearMap" -> clear(m);
            case "put" -> m.set(key(a[1]), values.make().apply(a[2]));
            case "add" -> add(m, key(a[1]), a[2] * 9);
            case "lookup" -> {
                Lookup<V> found = m.lookup(key(a[1]));
                Collections.addAll(result, show(found.value()), bit(found.ok()));
            }
            case "remove" -> delete(m, key(a[1]));
            case "copyMap" -> Maps.copy(m, Maps.clone(variables.get(a[1])));
            case "cloneMap" -> variables.set(a[0], Maps.clone(variables.get(a[1])));
            case "collectMap" ->
                variables.set(a[0], Maps.collect(keys.type(), values.type(), Maps.all(variables.get(a[1]))));
            case "equalMaps" -> result.add(bit(Maps.equal(m, variables.get(a[1]))));
            case "removeIf" -> Maps.deleteFunc(m, (key, value) -> show(value) == a[1]);
            case "keys" -> {
                List<Integer> seen = new ArrayList<>();
                Maps.keys(m).forEach(key -> seen.add(keys.show().applyAsInt(key)));
                Maps.values(m).forEach(value -> seen.add(show(value) + 1000));
                Collections.sort(seen);
                result.add(digest(seen));
            }
            default -> throw new IllegalArgumentException(op);
        }
        result.add(digest(state()));
        return result;
    }

    private void add(GoMap<K, V> m, K key, int delta) {
        if (values.type().zero() instanceof Number) {
            m.add(key, delta);
        } else {
            m.set(key, values.make().apply(show(m.get(key)) + delta));
        }
    }

    private K key(int number) {
        return keys.make().apply(number);
    }

    private int show(V value) {
        return values.show().applyAsInt(value);
    }

    private List<Integer> state() {
        List<Integer> state = new ArrayList<>();
        for (GoMap<K, V> m : variables) {
            int sum = 0;
            for (var entry : m) {
                sum += digest(List.of(keys.show().applyAsInt(entry.getKey()), show(entry.getValue())));
            }
            Collections.addAll(state, len(m) - bit(m.isNil()), sum);
        }
        return state;
    }
}
