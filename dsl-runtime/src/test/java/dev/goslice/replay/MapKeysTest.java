package dev.goslice.replay;

import static dev.goslice.Go.*;
import static java.lang.Double.NaN;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.*;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/values/keys.go. */
class MapKeysTest {
    private record Scaled(double by) {}

    private record Tagged(@Nullable Object tag) {}

    private final List<List<String>> rows = new ArrayList<>();

    @Test
    void awkwardKeysBehaveAsInGo() throws IOException {
        tryKeys("struct with NaN", struct(Scaled.class), new Scaled(NaN), new Scaled(NaN));
        tryKeys("struct with zero", struct(Scaled.class), new Scaled(0), new Scaled(-0.0));
        tryKeys("array with NaN", arrayType(FLOAT64, 1), arrayOf(floats(NaN)), arrayOf(floats(NaN)));
        tryKeys("array with zero", arrayType(FLOAT64, 1), arrayOf(floats(0)), arrayOf(floats(-0.0)));
        tryKeys("struct with any NaN", struct(Tagged.class), new Tagged(NaN), new Tagged(NaN));
        tryKeys("struct with any zero", struct(Tagged.class), new Tagged(0.0), new Tagged(-0.0));
        tryKeys("struct with any slice", struct(Tagged.class), new Tagged(ints()), new Tagged(null));
        tryKeys("any nil", ANY, null, null);
        tryKeys("any int and float", ANY, 1, 1.0);
        tryKeys("any floats of two sizes", ANY, 1f, 1.0);
        tryKeys("any invalid strings", ANY, string(bytes(0xFE)), string(bytes(0xFF)));
        tryKeys("any slice", ANY, ints(), null);
        tryKeys("any map", ANY, makeMap(STRING, INT), null);
        assertEquals(Recording.rows("values/keys.tsv"), rows);
    }

    private <K> void tryKeys(String name, GoType<K> type, K key, K twin) {
        GoMap<K, Long> none = nilMap(type, INT);
        GoMap<K, Long> m = makeMap(type, INT);
        List<String> row = new ArrayList<>(List.of(name));
        for (Supplier<Object> operation : List.<Supplier<Object>>of(
                () -> none.get(key),
                () -> lenAfter(none, () -> delete(none, key)),
                () -> lenAfter(none, () -> none.set(key, 1)),
                () -> m.get(key),
                () -> lenAfter(m, () -> m.set(key, 1)),
                () -> lenAfter(m, () -> m.set(twin, 1)),
                () -> m.get(key),
                () -> m.toString().contains("-0"),
                () -> lenAfter(m, () -> delete(m, key)))) {
            row.add(Recording.outcome(operation));
        }
        rows.add(row);
    }

    private static int lenAfter(GoMap<?, ?> m, Runnable change) {
        change.run();
        return len(m);
    }
}
