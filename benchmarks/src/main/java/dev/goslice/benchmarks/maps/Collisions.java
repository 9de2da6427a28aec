package dev.goslice.benchmarks.maps;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each case counts 65,536 keys in a new map. Colliding keys all have one {@code hashCode} in Java. */
public class Collisions extends Cases {
    private static final int BITS = 16;

    @Param({"ordinary", "colliding"})
    public String keys = "";

    private record Name(String text) {}

    private final String[] texts = new String[1 << BITS];
    private final Name[] names = new Name[texts.length];
    private final Object[] numbers = new Object[texts.length];

    @Setup
    public void setUp() {
        boolean colliding = keys.equals("colliding");
        for (int i = 0; i < texts.length; i++) {
            StringBuilder text = new StringBuilder();
            for (int bit = 0; bit < BITS; bit++) {
                text.append((i >> bit & 1) == 0 ? "Aa" : colliding ? "BB" : "xy");
            }
            texts[i] = text.toString();
            names[i] = new Name(texts[i]);
            numbers[i] = (long) i << Integer.SIZE | (colliding ? i : 0);
        }
    }

    private static <K> GoMap<K, Long> count(GoType<K> type, K[] all) {
        GoMap<K, Long> counts = makeMap(type, INT);
        for (K key : all) {
            counts.add(key, 1);
        }
        return counts;
    }

    @Benchmark
    public GoMap<String, Long> tallyStrings() {
        return count(STRING, texts);
    }

    @Benchmark
    public GoMap<Name, Long> tallyStructs() {
        return count(struct(Name.class), names);
    }

    @Benchmark
    public GoMap<Object, Long> tallyAnys() {
        return count(ANY, numbers);
    }
}
