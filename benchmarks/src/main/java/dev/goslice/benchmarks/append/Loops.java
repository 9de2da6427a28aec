package dev.goslice.benchmarks.append;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Builds a slice one element at a time and returns it. Each loop is written out, so that none shares a profile. */
public class Loops extends Cases {
    private static final String[] WORDS = {"one", "two", "three", "four"};

    @Param({"16", "1000", "1000000"})
    public int size;

    @Benchmark
    public ByteSlice growBytes() {
        ByteSlice s = nil(BYTE);
        for (int i = 0; i < size; i++) {
            s = append(s, i);
        }
        return s;
    }

    @Benchmark
    public ByteArrayList growBytesFastutil() {
        ByteArrayList s = new ByteArrayList();
        for (int i = 0; i < size; i++) {
            s.add((byte) i);
        }
        return s;
    }

    @Benchmark
    public List<Byte> growBytesJdk() {
        List<Byte> s = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            s.add((byte) i);
        }
        return s;
    }

    @Benchmark
    public ByteSlice preallocatedBytes() {
        ByteSlice s = make(BYTE, 0, size);
        for (int i = 0; i < size; i++) {
            s = append(s, i);
        }
        return s;
    }

    @Benchmark
    public ByteArrayList preallocatedBytesFastutil() {
        ByteArrayList s = new ByteArrayList(size);
        for (int i = 0; i < size; i++) {
            s.add((byte) i);
        }
        return s;
    }

    @Benchmark
    public List<Byte> preallocatedBytesJdk() {
        List<Byte> s = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            s.add((byte) i);
        }
        return s;
    }

    @Benchmark
    public LongSlice growInts() {
        LongSlice s = nil(INT);
        for (int i = 0; i < size; i++) {
            s = append(s, i);
        }
        return s;
    }

    @Benchmark
    public LongArrayList growIntsFastutil() {
        LongArrayList s = new LongArrayList();
        for (int i = 0; i < size; i++) {
            s.add(i);
        }
        return s;
    }

    @Benchmark
    public List<Long> growIntsJdk() {
        List<Long> s = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            s.add((long) i);
        }
        return s;
    }

    @Benchmark
    public LongSlice preallocatedInts() {
        LongSlice s = make(INT, 0, size);
        for (int i = 0; i < size; i++) {
            s = append(s, i);
        }
        return s;
    }

    @Benchmark
    public LongArrayList preallocatedIntsFastutil() {
        LongArrayList s = new LongArrayList(size);
        for (int i = 0; i < size; i++) {
            s.add(i);
        }
        return s;
    }

    @Benchmark
    public List<Long> preallocatedIntsJdk() {
        List<Long> s = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            s.add((long) i);
        }
        return s;
    }

    @Benchmark
    public GoSlice<String> growStrings() {
        GoSlice<String> s = nil(STRING);
        for (int i = 0; i < size; i++) {
            s = append(s, WORDS[i & 3]);
        }
        return s;
    }

    @Benchmark
    public ObjectArrayList<String> growStringsFastutil() {
        ObjectArrayList<String> s = new ObjectArrayList<>();
        for (int i = 0; i < size; i++) {
            s.add(WORDS[i & 3]);
        }
        return s;
    }

    @Benchmark
    public List<String> growStringsJdk() {
        List<String> s = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            s.add(WORDS[i & 3]);
        }
        return s;
    }

    @Benchmark
    public GoSlice<String> preallocatedStrings() {
        GoSlice<String> s = make(STRING, 0, size);
        for (int i = 0; i < size; i++) {
            s = append(s, WORDS[i & 3]);
        }
        return s;
    }

    @Benchmark
    public ObjectArrayList<String> preallocatedStringsFastutil() {
        ObjectArrayList<String> s = new ObjectArrayList<>(size);
        for (int i = 0; i < size; i++) {
            s.add(WORDS[i & 3]);
        }
        return s;
    }

    @Benchmark
    public List<String> preallocatedStringsJdk() {
        List<String> s = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            s.add(WORDS[i & 3]);
        }
        return s;
    }
}
