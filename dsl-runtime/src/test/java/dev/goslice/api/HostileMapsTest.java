package dev.goslice.api;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.goslice.*;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Keys chosen to collide, false hints and races. Were the keys to collide, each case would take many minutes. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostileMapsTest {
    private static final int BITS = 17;

    record Name(String text) {}

    record Cell(long row, long column) {}

    /** All have one {@code hashCode}. */
    private static String text(int i) {
        StringBuilder text = new StringBuilder();
        IntStream.range(0, BITS).forEach(bit -> text.append((i >> bit & 1) == 0 ? "Aa" : "BB"));
        return text.toString();
    }

    /** Java folds the halves of each of these into the same {@code hashCode}. */
    private static long number(int i) {
        return (long) i << Integer.SIZE | i;
    }

    private static <K> void assertHolds(GoType<K> type, IntFunction<K> key) {
        List<K> keys = IntStream.range(0, 1 << BITS).mapToObj(key).toList();
        GoMap<K, Long> m = makeMap(type, INT);
        for (int i = 0; i < keys.size(); i++) {
            m.set(keys.get(i), i);
        }
        GoMap<K, Long> copy = Maps.clone(m);
        assertEquals(keys.size(), len(copy));
        for (int i = 0; i < keys.size(); i += 7) {
            assertEquals(i, copy.at(keys.get(i)));
        }
    }

    @Test
    void stringsDoNotPileUpWhereverTheyAre() {
        List<String> texts =
                IntStream.range(0, 1 << BITS).mapToObj(HostileMapsTest::text).toList();
        assertHolds(STRING, texts::get);
        assertHolds(GO_STRING, i -> string(texts.get(i)));
        assertHolds(ANY, texts::get);
        assertHolds(struct(Name.class), i -> new Name(texts.get(i)));
        assertHolds(arrayType(STRING, 1), i -> arrayOf(strings(texts.get(i))));
    }

    @Test
    void numbersDoNotPileUpWhereverTheyAre() {
        assertHolds(INT, HostileMapsTest::number);
        assertHolds(ANY, HostileMapsTest::number);
        assertHolds(FLOAT64, i -> Double.longBitsToDouble(number(i)));
        assertHolds(LongArray.type(INT, 1), i -> LongArray.of(ints(number(i))));
        // The second is what a record's own hashCode needs to cancel the first.
        assertHolds(ANY, i -> new Cell(i, -31L * i & 0xFFFFFFFFL));
    }

    @Test
    void aMapThatChangesItsHashKeepsItsEntriesAndItsLoops() {
        GoMap<String, Long> m = mapOf(STRING, INT, "a", 1, "gone", 2, "b", 3);
        delete(m, "gone");
        long sum = 0;
        for (var entry : m) {
            sum += entry.getValue();
            IntStream.range(0, 20).forEach(i -> m.set(text(i), 0));
            delete(m, text(3));
        }
        assertEquals(List.of(4L, 21, 1L, 3L, false), List.of(sum, len(m), m.at("a"), m.at("b"), m.has("gone")));
    }

    @Test
    void aHintCostsLittleUntilTheEntriesCome() {
        // Believed, these would need over a hundred gigabytes.
        List<GoMap<Long, Long>> maps = IntStream.range(0, 32)
                .mapToObj(i -> makeMap(INT, INT, 1L << 31 + i))
                .toList();
        GoMap<Long, Long> m = maps.get(31);
        IntStream.range(0, 100_000).forEach(i -> m.set(i, i));
        assertEquals(List.of(100_000, 99_999L), List.of(len(m), m.at(99_999)));
    }

    @Test
    void everyKindOfRaceIsNoticed() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
        GoMap<Long, Long> growing = makeMap(INT, INT);
        assertRace("concurrent map writes", i -> growing.set(i % 100_000, i), i -> growing.set(-i % 100_000, i));
        GoMap<String, Long> counted = makeMap(STRING, INT);
        assertRace("concurrent map writes", i -> counted.add("a", 1), i -> counted.add("a", 1));
        GoMap<Long, Long> shrinking = makeMap(INT, INT);
        assertRace("concurrent map writes", i -> shrinking.set(i % 8, i), i -> delete(shrinking, i % 7));
        GoMap<Long, Long> read = mapOf(INT, INT, 0, 0);
        assertRace("concurrent map read and map write", i -> read.set(0, i), i -> assertTrue(read.has(0)));
        GoMap<Long, Long> ranged = mapOf(INT, INT, 0, 0);
        assertRace("concurrent map iteration and map write", i -> ranged.set(0, i), i -> ranged.forEach(entry -> {}));
    }

    private static void assertRace(String message, LongConsumer first, LongConsumer second) {
        CompletableFuture<Throwable> failure = new CompletableFuture<>();
        AtomicBoolean over = new AtomicBoolean();
        for (LongConsumer step : List.of(first, second)) {
            Thread thread = new Thread(() -> {
                for (long i = 0; !over.get(); i++) {
                    step.accept(i);
                }
            });
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler((ended, thrown) -> failure.complete(thrown));
            thread.start();
        }
        Throwable thrown = failure.join();
        over.set(true);
        assertEquals(message, assertInstanceOf(Error.class, thrown).getMessage());
    }

    @Test
    void aWriteThatPanicsLeavesTheMapUsable() {
        GoMap<Object, Long> m = makeMap(ANY, INT);
        assertThrows(GoPanic.class, () -> m.set(ints(1), 1));
        m.set("a", 1);
        assertEquals(1, m.at("a"));
    }
}
