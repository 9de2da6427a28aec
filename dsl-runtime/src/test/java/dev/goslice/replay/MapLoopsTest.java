package dev.goslice.replay;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.GoMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/values/loops.go. No entry may meet a fate in a loop here that it never meets in Go. */
class MapLoopsTest {
    private static final int VERSIONS = 4;

    private final Random random = new Random(1);

    @Test
    void aLoopThatChangesItsMapSeesWhatGoMaySee() throws IOException {
        List<List<String>> rows = Recording.rows("values/loops.tsv");
        assertEquals(620, rows.size());
        for (List<String> row : rows) {
            for (int run = 0; run < 8; run++) {
                for (int size : new int[] {2, 6, 8, 14, 60}) {
                    loop(row, size);
                }
            }
        }
    }

    private void loop(List<String> row, int size) {
        IntToDoubleFunction key = n -> row.get(0).equals("NaN") && n % 2 == 0 ? Double.NaN : n;
        GoMap<Double, Long> m = makeMap(FLOAT64, INT);
        for (int n = 0; n < size; n++) {
            if (row.get(1).equals("present") || n % 2 == 1) {
                m.set(key.applyAsDouble(n), n * VERSIONS);
            }
        }
        boolean[] passed = new boolean[size];
        List<Long> produced = new ArrayList<>();
        int roundsBefore = random.nextInt(len(m));
        for (var entry : m) {
            if (roundsBefore >= 0) {
                passed[(int) (entry.getValue() / VERSIONS)] = true;
            } else {
                produced.add(entry.getValue());
            }
            if (roundsBefore-- == 0) {
                int version = 1;
                for (String step : row.get(2).split(" ")) {
                    apply(m, step, size, key, version++);
                }
            }
        }
        for (int n = 0; n < size; n += 2) {
            String fate = fate(n, produced);
            assertTrue(List.of(row.get(passed[n] ? 4 : 3).split(",")).contains(fate), () -> fate + " in " + row);
        }
    }

    private static String fate(int n, List<Long> produced) {
        return wrap(produced.stream()
                        .filter(value -> value / VERSIONS == n)
                        .mapToLong(value -> value % VERSIONS)
                        .sorted()
                        .toArray())
                .toString();
    }

    private void apply(GoMap<Double, Long> m, String step, int size, IntToDoubleFunction key, int version) {
        for (int target : random.ints(0, size / 2).distinct().limit(size / 2).toArray()) {
            int n = 2 * target;
            switch (step) {
                case "set" -> m.set(key.applyAsDouble(n), n * VERSIONS + version);
                case "delete" -> delete(m, key.applyAsDouble(n));
                case "deleteOthers" -> delete(m, key.applyAsDouble(n + 1));
                case "grow" -> {
                    for (int i = 0; i < 10; i++) {
                        m.set(-1 - n * 10 - i, size * VERSIONS);
                    }
                }
                case "clear" -> clear(m);
                default -> throw new IllegalArgumentException(step);
            }
        }
    }
}
