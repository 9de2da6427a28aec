package dev.goslice.benchmarks;

import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.List;

/** Sends many element types through the library, so that the JIT's profiles are as mixed as a real program's. */
public final class ManyTypes {
    private static final int ROUNDS = 1500;

    private ManyTypes() {}

    private record Pair(String name, long n) {}

    private static final class Span {
        int from;
        int to;
    }

    private static final class Weighted {
        double weight;
    }

    private static final class Named {
        String name = "";
    }

    public static void use() {
        List<GoType<?>> types = List.of(
                BYTE,
                RUNE,
                INT,
                FLOAT64,
                BOOL,
                STRING,
                GO_STRING,
                ANY,
                struct(Pair.class),
                struct(Span.class),
                struct(Weighted.class),
                struct(Named.class));
        for (int round = 0; round < ROUNDS; round++) {
            for (GoType<?> type : types) {
                use(type);
            }
            Slices.sortFunc(ints(3, 1, 2), Long::compare);
            Slices.sortFunc(strings("b", "c", "a"), String::compareTo);
            Slices.sortFunc(floats(3, 1, 2), Double::compare);
        }
    }

    private static <T> void use(GoType<T> type) {
        GoSlice<T> s = nil(type);
        GoMap<T, T> m = makeMap(type, type);
        for (T value : make(type, 3)) {
            s = append(s, value);
            s.set(0, s.get(len(s) - 1));
            m.set(s.ref(0), m.get(value));
        }
        copy(s.from(1), appendAll(nil(type), s));
        Slices.reverse(s);
        if (!Slices.contains(s, m.iterator().next().getValue())) {
            throw new IllegalStateException("lost the zero value of " + type);
        }
    }
}
