package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What recordings do not hold: loops that change a map in every round, large maps, and Java's overloads. */
class GoMapTest {
    static final class Cell {
        long row;
    }

    @Test
    void keysAndValuesConvertToTheMapsTypes() {
        GoMap<Long, Boolean> seen = makeMap(INT, BOOL);
        seen.set(1, true);
        seen.set(2L, true);
        delete(seen, 2);
        assertEquals(List.of(true, false, 1), List.of(seen.get(1), seen.has(2L), len(seen)));

        GoMap<Byte, Double> weights = makeMap(BYTE, FLOAT64);
        weights.set(200, 1);
        weights.set('a', 2.5);
        assertEquals(List.of(1.0, 2.5), List.of(weights.get((byte) 200), weights.get(97)));

        GoMap<GoString, Long> counts = makeMap(GO_STRING, INT);
        counts.add("é", 1);
        counts.add(string("née").slice(1, 3), 2);
        assertEquals(new Lookup<>(3L, true), counts.lookup("é"));
        delete(counts, "é");
        assertEquals(0, counts.at("é"));
    }

    @Test
    void resultsAreOrdinaryJavaBoxesAndEntries() {
        GoMap<Long, Long> m = makeMap(INT, INT);
        m.set(1, 2);
        Map.Entry<Long, Long> entry = m.iterator().next();
        assertSame(m.get(1), m.lookup(1).value());
        assertSame(m.get(1), entry.getValue());
        assertEquals(entry, Map.entry(1L, 2L));
        assertEquals(Set.of(Map.entry(1L, 2L)), new HashSet<>(List.of(entry)));
        assertEquals("1=2", entry.toString());
        assertThrows(UnsupportedOperationException.class, () -> entry.setValue(3L));
    }

    /** Were they to collide, this would take hours. */
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void nanKeysDoNotPileUp() {
        GoMap<Double, Long> m = makeMap(FLOAT64, INT);
        for (int i = 0; i < 1_000_000; i++) {
            m.set(Double.NaN, i);
        }
        assertEquals(1_000_000, len(m));
    }

    @Test
    void structsAreCopiedInAndOut() {
        GoMap<Cell, Cell> m = makeMap(struct(Cell.class), struct(Cell.class));
        Cell cell = new Cell();
        m.set(cell, cell);
        cell.row = 1;
        m.get(new Cell()).row = 2;
        m.forEach((key, value) -> key.row = value.row = 3);
        assertFalse(m.has(cell));
        assertEquals(List.of(true, 0L), List.of(m.has(new Cell()), m.get(new Cell()).row));
    }

    @Test
    void pointersCompareByIdentity() {
        GoMap<Cell, Long> m = makeMap(pointerTo(Cell.class), INT);
        Cell cell = new Cell();
        m.set(cell, 1);
        cell.row = 5;
        assertEquals(List.of(true, false), List.of(m.has(cell), m.has(new Cell())));
    }

    @Test
    void anInterfaceKeyIsTheSameInEitherJavaForm() {
        GoMap<Object, Long> m = makeMap(ANY, INT);
        for (Object key : sliceOf(ANY, -1, -1L, "é", string("é"), -1.0)) {
            m.add(key, 1);
        }
        assertEquals(List.of(2L, 2L, 3), List.of(m.get(-1), m.get("é"), len(m)));
    }

    @Test
    void theOrderVariesBetweenLoops() {
        GoMap<Long, Long> m = makeMap(INT, INT);
        for (int i = 0; i < 5; i++) {
            m.set(i, i);
        }
        Set<Long> firstKeys = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            firstKeys.add(m.iterator().next().getKey());
        }
        assertTrue(firstKeys.size() > 1);
    }

    @Test
    void aLoopMayChangeTheMap() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            GoMap<Long, Long> m = makeMap(INT, INT);
            Map<Long, Long> model = new HashMap<>();
            int keys = 1 + random.nextInt(400);
            for (int i = random.nextInt(60); i > 0; i--) {
                change(m, model, random.nextInt(keys), random.nextInt(100));
            }
            Set<Long> owed = new HashSet<>(model.keySet());
            Set<Long> produced = new HashSet<>();
            for (Map.Entry<Long, Long> entry : m) {
                assertEquals(model.get(entry.getKey()), entry.getValue());
                assertTrue(produced.add(entry.getKey()));
                owed.remove(entry.getKey());
                for (int i = random.nextInt(12); i > 0; i--) {
                    long key = random.nextInt(keys);
                    if (!change(m, model, key, random.nextInt(100))) {
                        owed.remove(key);
                        produced.remove(key);
                    }
                }
            }
            assertEquals(Set.of(), owed);
            assertTrue(Maps.equal(m, Maps.collect(INT, INT, model.entrySet())));
        }
    }

    /** Sets or deletes a key in both maps, and says whether it is there now. */
    private static boolean change(GoMap<Long, Long> m, Map<Long, Long> model, long key, long value) {
        if (value < 30) {
            delete(m, key);
            model.remove(key);
            return false;
        }
        m.set(key, value);
        model.put(key, value);
        return true;
    }

    @Test
    void churnAgreesWithAJavaMap() {
        GoMap<Long, Long> m = makeMap(INT, INT);
        Map<Long, Long> model = new HashMap<>();
        Random random = new Random(2);
        for (int i = 0; i < 300_000; i++) {
            long key = (long) (i / 4 + random.nextInt(2000)) << 32;
            assertEquals(model.getOrDefault(key, 0L), m.at(key));
            change(m, model, key, random.nextInt(50));
        }
        assertEquals(model.size(), len(m));
    }
}
