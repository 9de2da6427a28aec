package dev.goslice.benchmarks.language;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import dev.goslice.benchmarks.ManyTypes;
import dev.goslice.benchmarks.Scatter;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Each case uses one construct 1,024 times, except that the schedules take 62 steps and recoverPanic one. */
public class Constructs extends Cases {
    private static final int COUNT = 1024;

    public static final class Color extends Boxed<Long> {
        public static final SpecializedType<Long, LongSlice> TYPE = named(INT, "main.color", Color::new);

        public Color(long value) {
            super(TYPE, value);
        }
    }

    @GoName("main.block")
    public static final class Block {
        long count;
        ByteArray digest = ByteArray.zero(32);
    }

    private final Uint32Slice wordSlice = make(UINT32, 64);
    private final Uint32Array wordArray = Uint32Array.zero(64);
    private final GoArray<Long, Uint32Slice> wordGoArray = array(UINT32, 64);
    private final ByteSlice data = make(BYTE, COUNT);
    private final LongSlice numbers = make(INT, COUNT);
    private final GoSlice<@Nullable Object> mixed = make(ANY, COUNT);
    private final GoSlice<@Nullable Object> boxes = make(ANY, COUNT);
    private final Block block = new Block();
    private LongConsumer visitor = n -> {};
    private Block lastBlock = block;
    private long depth;

    @Setup
    public void setUp() {
        ManyTypes.use();
        wordSlice.set(0, 1);
        wordArray.set(0, 1);
        wordGoArray.set(0, 1);
        for (int i = 0; i < COUNT; i++) {
            data.set(i, Scatter.at(i));
            numbers.set(i, Scatter.at(i));
            mixed.set(i, i % 4 == 0 ? box(INT, i) : i % 4 == 1 ? new Color(i) : i % 4 == 2 ? string("text") : block);
        }
    }

    @Benchmark
    public long scheduleInSlice() {
        Uint32Slice w = wordSlice;
        for (int i = 2; i < 64; i++) {
            w.set(i, w.at(i - 1) * 31 + w.at(i - 2));
        }
        return w.at(63);
    }

    @Benchmark
    public long scheduleInArray() {
        Uint32Array w = wordArray;
        for (int i = 2; i < 64; i++) {
            w.set(i, w.at(i - 1) * 31 + w.at(i - 2));
        }
        return w.at(63);
    }

    @Benchmark
    public long scheduleInGoArray() {
        GoArray<Long, Uint32Slice> w = wordGoArray;
        for (int i = 2; i < 64; i++) {
            w.set(i, w.at(i - 1) * 31 + w.at(i - 2));
        }
        return w.at(63);
    }

    @Benchmark
    public long rangeAt() {
        long sum = 0;
        for (var each : data.rangeAt()) {
            sum += each.index() ^ each.value();
        }
        return sum;
    }

    @Benchmark
    public Block copyStructWithArray() {
        for (int i = 0; i < COUNT; i++) {
            lastBlock = copyOf(lastBlock);
        }
        return lastBlock;
    }

    @Benchmark
    public void elementPointers() {
        for (int i = 0; i < COUNT; i++) {
            increment(elementPtr(numbers, i));
        }
    }

    @Benchmark
    public void fieldPointers() {
        for (int i = 0; i < COUNT; i++) {
            increment(fieldPtr(block, "count"));
        }
    }

    private static void increment(Ptr<Long> p) {
        p.set(p.get() + 1);
    }

    @Benchmark
    public long capturedCounter() {
        Ptr<Long> sum = ptr(0L);
        visitor = n -> sum.set(sum.get() + n);
        for (int i = 0; i < COUNT; i++) {
            visitor.accept(i);
        }
        return sum.get();
    }

    @Benchmark
    public void boxNamed() {
        for (int i = 0; i < COUNT; i++) {
            boxes.set(i, box(Color.TYPE, numbers.at(i)));
        }
    }

    @Benchmark
    public long typeSwitch() {
        long sum = 0;
        for (Object x : mixed) {
            if (is(x, INT)) {
                sum += as(x, INT);
            } else if (is(x, Color.TYPE)) {
                sum -= as(x, Color.TYPE);
            } else if (is(x, GO_STRING)) {
                sum += len(as(x, GO_STRING));
            } else if (is(x, pointerTo(Block.class))) {
                sum += as(x, pointerTo(Block.class)).count;
            }
        }
        return sum;
    }

    @Benchmark
    public long compareInterfaces() {
        long same = 0;
        for (int i = 0; i < COUNT; i++) {
            same += equalAny(mixed.get(i), mixed.get(i * 5 % COUNT ^ i >> 9)) ? 1 : 0;
        }
        return same;
    }

    @Benchmark
    public long severalResults() {
        long sum = 0;
        for (long n : numbers) {
            LongResult half = halve(n);
            sum += half.err() == null ? half.value() : 1;
        }
        return sum;
    }

    private static LongResult halve(long n) {
        return n % 8 == 0 ? new LongResult(0, Errors.EOF) : new LongResult(n / 2, null);
    }

    @Benchmark
    public long shifts() {
        long mixedBits = 0;
        for (long n : numbers) {
            mixedBits ^= Ints.shl(n, n & 127) + Ints.ushr(n, n >> 7 & 127);
        }
        return mixedBits;
    }

    @Benchmark
    public long literals() {
        long sum = 0;
        for (int i = 0; i < COUNT; i++) {
            int b = data.at(i);
            sum += string("0123456789abcdef").at(b & 15)
                    + rawString("\377\376\375\374").at(b >> 6);
        }
        return sum;
    }

    @Benchmark
    public long deferCalls() {
        for (int i = 0; i < COUNT; i++) {
            descend(false);
        }
        return depth;
    }

    @Benchmark
    public long recoverPanic() {
        descend(true);
        return depth;
    }

    private void descend(boolean fails) {
        Defer defer = new Defer();
        try {
            defer.add(() -> depth += recover() == null ? 1 : 2);
            if (fails) {
                throw panic(Errors.EOF);
            }
        } catch (Throwable t) {
            defer.caught(t);
        } finally {
            defer.run();
        }
    }
}
