package dev.goslice.replay;

import static dev.goslice.Go.*;
import static dev.goslice.replay.Machine.bit;
import static dev.goslice.replay.Machine.digest;

import dev.goslice.*;
import dev.goslice.replay.ElementTypes.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The twin of oracle/slices/machine/maps.go. */
final class MapMachine<K> {
    private final Element<K> keys;
    private final List<GoMap<K, Byte>> variables;

    MapMachine(Element<K> keys) {
        this.keys = keys;
        variables = new ArrayList<>(Collections.nCopies(4, nilMap(keys.type(), INT8)));
    }

    List<Integer> run(String op, int[] a) {
        GoMap<K, Byte> m = variables.get(a[0]);
        List<Integer> result = new ArrayList<>();
        switch (op) {
            case "makeMap" -> {
                variables.set(a[0], makeMap(keys.type(), INT8));
                return result;
            }
            case "nilMap" -> variables.set(a[0], nilMap(keys.type(), INT8));
            case "shareMap" -> variables.set(a[0], variables.get(a[1]));
            case "clearMap" -> clear(m);
            case "put" -> m.set(keys.make().apply(a[1]), a[2]);
            case "add" -> m.add(keys.make().apply(a[1]), a[2] * 9);
            case "lookup" -> {
                Lookup<Byte> found = m.lookup(keys.make().apply(a[1]));
                Collections.addAll(result, (int) found.value(), bit(found.ok()));
            }
            case "remove" -> delete(m, keys.make().apply(a[1]));
            case "copyMap" -> Maps.copy(m, Maps.clone(variables.get(a[1])));
            case "cloneMap" -> variables.set(a[0], Maps.clone(variables.get(a[1])));
            case "collectMap" -> variables.set(a[0], Maps.collect(keys.type(), INT8, Maps.all(variables.get(a[1]))));
            case "equalMaps" -> result.add(bit(Maps.equal(m, variables.get(a[1]))));
            case "removeIf" -> Maps.deleteFunc(m, (key, value) -> value == a[1]);
            case "keys" -> {
                List<Integer> seen = new ArrayList<>();
                Maps.keys(m).forEach(key -> seen.add(keys.show().applyAsInt(key)));
                Collections.sort(seen);
                Slices.sorted(Maps.values(m)).forEach(value -> seen.add((int) value));
                result.add(digest(seen));
            }
            default -> throw new IllegalArgumentException(op);
        }
        result.add(digest(state()));
        return result;
    }

    private List<Integer> state() {
        List<Integer> state = new ArrayList<>();
        for (GoMap<K, Byte> m : variables) {
            int sum = 0;
            for (var entry : m) {
                sum += digest(List.of(keys.show().applyAsInt(entry.getKey()), (int) entry.getValue()));
            }
            Collections.addAll(state, len(m) - bit(m.isNil()), sum);
        }
        return state;
    }
}
