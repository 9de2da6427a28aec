package dev.goslice.benchmarks.slices;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.ManyTypes;
import dev.goslice.benchmarks.Scatter;
import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongIterator;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each case makes one pass over {@code size} elements. */
public class Access extends Cases {
    @Param({"16", "65536"})
    public int size;

    private LongSlice numbers = nil(INT);
    private LongSlice target = nil(INT);
    private ByteSlice octets = nil(BYTE);
    private GoSlice<String> words = nil(STRING);
    private GoSlice<LongSlice> grid = nil(sliceType(INT));
    private final LongArrayList numberList = new LongArrayList();
    private final LongArrayList targetList = new LongArrayList();
    private final ByteArrayList octetList = new ByteArrayList();
    private final ObjectArrayList<String> wordList = new ObjectArrayList<>();

    @Setup
    public void setUp() {
        ManyTypes.use();
        for (int i = 0; i < size; i++) {
            numbers = append(numbers, Scatter.at(i));
            octets = append(octets, Scatter.at(i));
            words = append(words, Long.toString(Scatter.at(i)));
        }
        target = make(INT, size);
        grid = Slices.collect(Slices.chunk(numbers, (long) Math.sqrt(size)));
        numberList.addAll(numbers.asList());
        targetList.size(size);
        octetList.addAll(octets.asList());
        wordList.addAll(words.asList());
    }

    @Benchmark
    public long indexInts() {
        long sum = 0;
        for (int i = 0; i < len(numbers); i++) {
            sum += numbers.at(i);
        }
        return sum;
    }

    @Benchmark
    public long indexIntsFastutil() {
        long sum = 0;
        for (int i = 0; i < numberList.size(); i++) {
            sum += numberList.getLong(i);
        }
        return sum;
    }

    @Benchmark
    public long indexByLong() {
        long sum = 0;
        for (long i = 0; i < len(numbers); i++) {
            sum += numbers.at(i);
        }
        return sum;
    }

    @Benchmark
    public long indexByLongFastutil() {
        long sum = 0;
        for (long i = 0; i < numberList.size(); i++) {
            sum += numberList.getLong(Math.toIntExact(i));
        }
        return sum;
    }

    @Benchmark
    public long indexStrings() {
        long sum = 0;
        for (int i = 0; i < len(words); i++) {
            sum += words.get(i).length();
        }
        return sum;
    }

    @Benchmark
    public long indexStringsFastutil() {
        long sum = 0;
        for (int i = 0; i < wordList.size(); i++) {
            sum += wordList.get(i).length();
        }
        return sum;
    }

    @Benchmark
    public void setInts() {
        for (int i = 0; i < len(target); i++) {
            target.set(i, i);
        }
    }

    @Benchmark
    public void setIntsFastutil() {
        for (int i = 0; i < targetList.size(); i++) {
            targetList.set(i, i);
        }
    }

    @Benchmark
    public long rangeInts() {
        long sum = 0;
        for (long v : numbers) {
            sum += v;
        }
        return sum;
    }

    @Benchmark
    public long rangeIntsFastutil() {
        long sum = 0;
        for (LongIterator each = numberList.iterator(); each.hasNext(); ) {
            sum += each.nextLong();
        }
        return sum;
    }

    @Benchmark
    public long rangeBytes() {
        long sum = 0;
        for (byte v : octets) {
            sum += v & 0xFF;
        }
        return sum;
    }

    @Benchmark
    public long rangeWithIndex() {
        long sum = 0;
        for (var each : numbers.range()) {
            sum += each.index() ^ each.value();
        }
        return sum;
    }

    @Benchmark
    public long rangeStrings() {
        long sum = 0;
        for (String word : words) {
            sum += word.length();
        }
        return sum;
    }

    @Benchmark
    public long rangeStringsFastutil() {
        long sum = 0;
        for (String word : wordList) {
            sum += word.length();
        }
        return sum;
    }

    @Benchmark
    public long reslice() {
        long sum = 0;
        for (LongSlice rest = numbers; len(rest) > 0; rest = rest.from(1)) {
            sum += rest.at(0);
        }
        return sum;
    }

    @Benchmark
    public long windows() {
        long sum = 0;
        for (int i = 0; i + 4 <= len(numbers); i++) {
            sum += numbers.slice(i, i + 4).at(3);
        }
        return sum;
    }

    @Benchmark
    public long windowsFastutil() {
        long sum = 0;
        for (int i = 0; i + 4 <= numberList.size(); i++) {
            sum += numberList.subList(i, i + 4).getLong(3);
        }
        return sum;
    }

    @Benchmark
    public int copyInts() {
        return copy(target, numbers);
    }

    @Benchmark
    public void copyIntsFastutil() {
        numberList.getElements(0, targetList.elements(), 0, size);
    }

    @Benchmark
    public LongSlice appendAllInts() {
        return appendAll(nil(INT), numbers);
    }

    @Benchmark
    public LongArrayList appendAllIntsFastutil() {
        LongArrayList made = new LongArrayList();
        made.addAll(numberList);
        return made;
    }

    @Benchmark
    public void genericCode() {
        rotate(target);
        rotate(octets);
        rotate(words);
    }

    @Benchmark
    public void genericCodeFastutil() {
        rotate(targetList);
        rotate(octetList);
        rotate(wordList);
    }

    @Benchmark
    public long sliceOfSlices() {
        long sum = 0;
        for (int row = 0; row < len(grid); row++) {
            for (int column = 0; column < len(grid); column++) {
                sum += grid.get(row).at(column);
            }
        }
        return sum;
    }

    private static <T> void rotate(GoSlice<T> s) {
        T first = s.get(0);
        for (int i = 1; i < len(s); i++) {
            s.set(i - 1, s.get(i));
        }
        s.set(len(s) - 1, first);
    }

    private static <T> void rotate(List<T> list) {
        T first = list.get(0);
        for (int i = 1; i < list.size(); i++) {
            list.set(i - 1, list.get(i));
        }
        list.set(list.size() - 1, first);
    }
}
