package dev.goslice.benchmarks.indirect;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Fills a slice by ways other than a plain loop, in a JVM that has used many element types. */
public class Indirect extends Cases {
    @Param({"16", "1000"})
    public int size;

    /** Only its own methods see its field. */
    public static final class Closed {
        private LongSlice items;

        Closed(int capacity) {
            items = make(INT, 0, capacity);
        }

        void add(long value) {
            items = append(items, value);
        }
    }

    /** Any class could read its field. */
    public static final class Open {
        LongSlice items;

        Open(int capacity) {
            items = make(INT, 0, capacity);
        }

        void add(long value) {
            items = append(items, value);
        }
    }

    private record Point(long x, long y) {}

    @Setup
    public void useManyTypes(Blackhole blackhole) {
        for (int i = 0; i < 2000; i++) {
            blackhole.consume(repeated(nil(BYTE), (byte) 1, 20));
            blackhole.consume(repeated(nil(FLOAT64), 1.0, 20));
            blackhole.consume(repeated(nil(INT), 1L, 20));
            blackhole.consume(repeated(nil(STRING), "", 20));
            blackhole.consume(repeated(nil(struct(Point.class)), new Point(1, 2), 20));
        }
    }

    @Benchmark
    public Closed privateField() {
        Closed list = new Closed(size);
        for (int i = 0; i < size; i++) {
            list.add(i);
        }
        return list;
    }

    @Benchmark
    public LongArrayList privateFieldFastutil() {
        LongArrayList list = new LongArrayList(size);
        for (int i = 0; i < size; i++) {
            list.add(i);
        }
        return list;
    }

    @Benchmark
    public Open sharedField() {
        Open list = new Open(size);
        for (int i = 0; i < size; i++) {
            list.add(i);
        }
        return list;
    }

    @Benchmark
    public LongSlice parameter() {
        return counted(make(INT, 0, size), size);
    }

    @Benchmark
    public LongSlice callPerElement() {
        LongSlice s = make(INT, 0, size);
        for (int i = 0; i < size; i++) {
            s = with(s, i);
        }
        return s;
    }

    @Benchmark
    public LongSlice genericInts() {
        return repeated(make(INT, 0, size), 1L, size);
    }

    @Benchmark
    public GoSlice<String> genericStrings() {
        return repeated(make(STRING, 0, size), "word", size);
    }

    @Benchmark
    public LongSlice pushAndPop() {
        LongSlice stack = make(INT, 0, size + 1);
        for (int i = 0; i < size; i++) {
            stack = append(stack, i, i);
            stack = stack.to(len(stack) - 1);
        }
        return stack;
    }

    /** The number of appends is not known on entry, so the slice grows through every array that Go's does. */
    @Benchmark
    public LongSlice growByFiltering() {
        LongSlice s = nil(INT);
        for (int i = 0; i < size; i++) {
            if (i % 4 != 0) {
                s = append(s, i);
            }
        }
        return s;
    }

    private static LongSlice counted(LongSlice s, int count) {
        for (int i = 0; i < count; i++) {
            s = append(s, i);
        }
        return s;
    }

    private static LongSlice with(LongSlice s, long value) {
        return append(s, value);
    }

    private static <T, S extends GoSlice<T>> S repeated(S s, T value, int count) {
        for (int i = 0; i < count; i++) {
            s = append(s, value);
        }
        return s;
    }
}
