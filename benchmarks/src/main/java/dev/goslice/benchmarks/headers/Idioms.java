package dev.goslice.benchmarks.headers;

import static dev.goslice.Go.*;

import dev.goslice.*;
import dev.goslice.benchmarks.Cases;
import org.openjdk.jmh.annotations.Benchmark;

/** Each case goes once over 4,096 bytes. */
public class Idioms extends Cases {
    private static final int SIZE = 4096;

    private final ByteSlice input = input();
    private final Writer writer = new Writer();
    private ByteSlice kept = make(BYTE, 0, 2 * SIZE);

    static ByteSlice input() {
        ByteSlice bytes = make(BYTE, SIZE);
        for (int i = 0; i < SIZE; i++) {
            bytes.set(i, i * 37 + i / 16);
        }
        return bytes;
    }

    @Benchmark
    public long countIntoArray() {
        ByteSlice in = input;
        Uint32Array counts = Uint32Array.zero(256);
        for (int i = 0; i < len(in); i++) {
            int c = in.at(i);
            counts.set(c, counts.at(c) + 1);
        }
        return counts.at(in.at(7));
    }

    static ByteSlice appendPair(ByteSlice b, int c) {
        return append(b, c >> 4, c & 15);
    }

    @Benchmark
    public ByteSlice helperThatAppends() {
        ByteSlice in = input;
        ByteSlice b = kept.to(0);
        for (int i = 0; i < len(in); i++) {
            b = appendPair(b, in.at(i));
        }
        kept = b;
        return b;
    }

    static ByteSlice appendTwice(ByteSlice b, int c) {
        b = append(b, c >> 4);
        b = append(b, c & 15);
        return b;
    }

    @Benchmark
    public ByteSlice helperThatAppendsTwice() {
        ByteSlice in = input;
        ByteSlice b = kept.to(0);
        for (int i = 0; i < len(in); i++) {
            b = appendTwice(b, in.at(i));
        }
        kept = b;
        return b;
    }

    static final class Writer {
        ByteSlice out = make(BYTE, 0, SIZE);

        void writePrintable(ByteSlice in) {
            for (int i = 0; i < len(in); i++) {
                int c = in.at(i);
                if (c >= ' ') {
                    out = append(out, c);
                }
            }
        }
    }

    @Benchmark
    public int fieldUnderCondition() {
        writer.out = writer.out.to(0);
        writer.writePrintable(input);
        return len(writer.out);
    }

    @Benchmark
    public long reslice() {
        long sum = 0;
        ByteSlice p = input;
        while (len(p) >= 4) {
            int c = p.at(0);
            sum += c;
            p = p.from((c & 3) + 1);
        }
        return sum;
    }

    record Next(int value, ByteSlice rest) {}

    static Next next(ByteSlice p) {
        return new Next(p.at(0) << 8 | p.at(1), p.from(2));
    }

    @Benchmark
    public long valueAndRest() {
        long sum = 0;
        ByteSlice p = input;
        while (len(p) >= 2) {
            Next next = next(p);
            sum += next.value();
            p = next.rest();
        }
        return sum;
    }
}
