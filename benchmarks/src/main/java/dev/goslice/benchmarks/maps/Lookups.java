package dev.goslice.benchmarks.maps;

import static dev.goslice.Go.*;
import static java.util.Comparator.comparingLong;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.ManyTypes;
import dev.goslice.benchmarks.Scatter;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each case makes one pass over {@code size} keys. */
public class Lookups extends Cases {
    @Param({"16", "65536"})
    public int size;

    private record Cell(long row, long column) {}

    private long[] keys = {};
    private String[] words = {};
    private GoString text = GoString.EMPTY;
    private final GoMap<Long, Long> byNumber = makeMap(INT, INT);
    private final GoMap<String, Long> byWord = makeMap(STRING, INT);
    private final GoMap<GoString, Long> byText = makeMap(GO_STRING, INT);
    private final GoMap<Cell, Long> byCell = makeMap(struct(Cell.class), INT);
    private final Long2LongOpenHashMap byNumberPeer = new Long2LongOpenHashMap();
    private final Object2LongOpenHashMap<String> byWordPeer = new Object2LongOpenHashMap<>();
    private final Map<Cell, Long> byCellPeer = new HashMap<>();

    @Setup
    public void setUp() {
        ManyTypes.use();
        keys = new long[size];
        words = new String[size];
        for (int i = 0; i < size; i++) {
            keys[i] = Scatter.at(i);
            words[i] = Long.toString(keys[i], Character.MAX_RADIX);
        }
        text = string(String.join(" ", words));
        GoSlice<GoString> substrings = Strings.fields(text);
        // Filled in another order than they are read in, which would flatter a map that keeps its entries in order.
        for (int i : IntStream.range(0, size)
                .boxed()
                .sorted(comparingLong(at -> keys[at]))
                .toList()) {
            byText.set(substrings.get(i), i);
            byNumber.set(keys[i], i);
            byWord.set(words[i], i);
            byCell.set(new Cell(keys[i], 1), i);
            byNumberPeer.put(keys[i], i);
            byWordPeer.put(words[i], i);
            byCellPeer.put(new Cell(keys[i], 1), (long) i);
        }
    }

    @Benchmark
    public GoMap<Long, Long> fillInts() {
        GoMap<Long, Long> made = makeMap(INT, INT);
        for (long key : keys) {
            made.set(key, key);
        }
        return made;
    }

    @Benchmark
    public Long2LongMap fillIntsFastutil() {
        Long2LongMap made = new Long2LongOpenHashMap();
        for (long key : keys) {
            made.put(key, key);
        }
        return made;
    }

    @Benchmark
    public long getInts() {
        long sum = 0;
        for (long key : keys) {
            sum += byNumber.get(key);
        }
        return sum;
    }

    @Benchmark
    public long getIntsFastutil() {
        long sum = 0;
        for (long key : keys) {
            sum += byNumberPeer.get(key);
        }
        return sum;
    }

    @Benchmark
    public long lookUpHalfMissing() {
        long sum = 0;
        for (long key : keys) {
            Lookup<Long> found = byNumber.lookup(key & ~1);
            if (found.ok()) {
                sum += found.value();
            }
        }
        return sum;
    }

    @Benchmark
    public long lookUpHalfMissingFastutil() {
        long sum = 0;
        for (long key : keys) {
            sum += byNumberPeer.getOrDefault(key & ~1, 0);
        }
        return sum;
    }

    @Benchmark
    public long getStrings() {
        long sum = 0;
        for (String word : words) {
            sum += byWord.get(word);
        }
        return sum;
    }

    @Benchmark
    public long getStringsFastutil() {
        long sum = 0;
        for (String word : words) {
            sum += byWordPeer.getLong(word);
        }
        return sum;
    }

    @Benchmark
    public void countStrings() {
        for (String word : words) {
            byWord.add(word, 1);
        }
    }

    @Benchmark
    public void countStringsFastutil() {
        for (String word : words) {
            byWordPeer.addTo(word, 1);
        }
    }

    /** Each key is a new substring, whose hash is not yet known. */
    @Benchmark
    public void countSubstrings() {
        int at = 0;
        for (String word : words) {
            byText.add(text.slice(at, at + word.length()), 1);
            at += word.length() + 1;
        }
    }

    @Benchmark
    public void deleteAndSet() {
        for (long key : keys) {
            delete(byNumber, key);
            byNumber.set(key, key);
        }
    }

    @Benchmark
    public void deleteAndSetFastutil() {
        for (long key : keys) {
            byNumberPeer.remove(key);
            byNumberPeer.put(key, key);
        }
    }

    @Benchmark
    public long getStructs() {
        long sum = 0;
        for (long key : keys) {
            sum += byCell.get(new Cell(key, 1));
        }
        return sum;
    }

    @Benchmark
    public long getStructsJdk() {
        long sum = 0;
        for (long key : keys) {
            sum += byCellPeer.getOrDefault(new Cell(key, 1), 0L);
        }
        return sum;
    }

    @Benchmark
    public long rangeMap() {
        long sum = 0;
        for (var entry : byNumber) {
            sum += entry.getKey() ^ entry.getValue();
        }
        return sum;
    }

    @Benchmark
    public long rangeMapFastutil() {
        long sum = 0;
        for (Long2LongMap.Entry entry : Long2LongMaps.fastIterable(byNumberPeer)) {
            sum += entry.getLongKey() ^ entry.getLongValue();
        }
        return sum;
    }
}
