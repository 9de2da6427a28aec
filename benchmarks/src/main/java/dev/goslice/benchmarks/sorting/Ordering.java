package dev.goslice.benchmarks.sorting;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.ManyTypes;
import dev.goslice.benchmarks.Scatter;
import dev.goslice.sort.Sort;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Comparator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A sort first copies the same {@code size} unsorted elements into place. */
public class Ordering extends Cases {
    @Param({"16", "65536"})
    public int size;

    private record Item(long key, long position) {}

    private static final Comparator<Item> BY_KEY = (a, b) -> Long.compare(a.key, b.key);

    private LongSlice numbers = nil(INT);
    private LongSlice sorted = nil(INT);
    private LongSlice sortedAgain = nil(INT);
    private LongSlice digits = nil(INT);
    private GoSlice<String> words = nil(STRING);
    private StructSlice<Item> items = nil(struct(Item.class));
    private long[] numberArray = {};
    private long[] sortedArray = {};
    private String[] wordArray = {};
    private Item[] itemArray = {};

    @Setup
    public void setUp() {
        ManyTypes.use();
        for (int i = 0; i < size; i++) {
            numbers = append(numbers, Scatter.at(i));
            digits = append(digits, Scatter.at(i) % 10);
            words = append(words, Long.toString(Scatter.at(i), Character.MAX_RADIX));
            items = append(items, new Item(Scatter.at(i), i));
        }
        sorted = sortInts();
        sortedAgain = sortInts();
        numberArray = numbers.toArray();
        sortedArray = sorted.toArray();
        wordArray = words.toArray(String[]::new);
        itemArray = items.toArray(Item[]::new);
    }

    @Benchmark
    public LongSlice sortInts() {
        LongSlice copy = Slices.clone(numbers);
        Slices.sort(copy);
        return copy;
    }

    @Benchmark
    public long[] sortIntsFastutil() {
        long[] copy = numberArray.clone();
        LongArrays.unstableSort(copy);
        return copy;
    }

    @Benchmark
    public GoSlice<String> sortStrings() {
        GoSlice<String> copy = Slices.clone(words);
        Slices.sort(copy);
        return copy;
    }

    @Benchmark
    public String[] sortStringsJdk() {
        String[] copy = wordArray.clone();
        Arrays.sort(copy);
        return copy;
    }

    @Benchmark
    public Object sortRecords() {
        StructSlice<Item> copy = Slices.clone(items);
        Slices.sortFunc(copy, BY_KEY);
        return copy;
    }

    @Benchmark
    public Object sortRecordsJdk() {
        Item[] copy = itemArray.clone();
        Arrays.sort(copy, BY_KEY);
        return copy;
    }

    @Benchmark
    public StructSlice<Item> sortRecordsStably() {
        StructSlice<Item> copy = Slices.clone(items);
        Slices.sortStableFunc(copy, BY_KEY);
        return copy;
    }

    @Benchmark
    public LongSlice sortByIndex() {
        LongSlice copy = Slices.clone(numbers);
        Sort.slice(copy, (i, j) -> copy.at(i) < copy.at(j));
        return copy;
    }

    @Benchmark
    public LongSlice sortInterface() {
        LongSlice copy = Slices.clone(numbers);
        Sort.sort(new Sort.IntSlice(copy));
        return copy;
    }

    @Benchmark
    public long binarySearch() {
        long sum = 0;
        for (long key : numberArray) {
            sum += Slices.binarySearch(sorted, key).index();
        }
        return sum;
    }

    @Benchmark
    public long binarySearchFastutil() {
        long sum = 0;
        for (long key : numberArray) {
            sum += LongArrays.binarySearch(sortedArray, key);
        }
        return sum;
    }

    @Benchmark
    public int indexOfInt() {
        return Slices.index(numbers, numberArray[size - 1]);
    }

    @Benchmark
    public int indexOfIntFastutil() {
        return LongArrayList.wrap(numberArray).indexOf(numberArray[size - 1]);
    }

    @Benchmark
    public int indexOfString() {
        return Slices.index(words, wordArray[size - 1]);
    }

    @Benchmark
    public int indexOfStringJdk() {
        return Arrays.asList(wordArray).indexOf(wordArray[size - 1]);
    }

    @Benchmark
    public boolean isSorted() {
        return Slices.isSorted(sorted);
    }

    @Benchmark
    public int compareInts() {
        return Slices.compare(sorted, sortedAgain);
    }

    @Benchmark
    public LongSlice compactInts() {
        return Slices.compact(Slices.clone(digits));
    }

    @Benchmark
    public long maxInt() {
        return Slices.max(numbers);
    }
}
