package dev.goslice.benchmarks.packages;

import static dev.goslice.Go.BYTE;
import static dev.goslice.Go.FLOAT64;
import static dev.goslice.Go.UINT64;
import static dev.goslice.Go.make;
import static dev.goslice.encoding.binary.Binary.BIG_ENDIAN;
import static dev.goslice.encoding.binary.Binary.LITTLE_ENDIAN;

import dev.goslice.ByteSlice;
import dev.goslice.DoubleSlice;
import dev.goslice.LongSlice;
import dev.goslice.benchmarks.Cases;
import dev.goslice.cmp.Cmp;
import dev.goslice.encoding.binary.Binary;
import dev.goslice.math.GoMath;
import dev.goslice.math.bits.Bits;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** {@code encoding/binary}, {@code math/bits}, {@code math} and {@code cmp}, on a thousand numbers. */
public class Numbers extends Cases {
    private static final int COUNT = 1000;

    private final LongSlice words = make(UINT64, COUNT);
    private final DoubleSlice floats = make(FLOAT64, COUNT);
    private final ByteSlice room = make(BYTE, COUNT * Binary.MAX_VARINT_LEN64);

    @Setup
    public void fill() {
        for (int i = 0; i < COUNT; i++) {
            words.set(i, (i + 1) * 0x9E3779B97F4A7C15L >>> i % 64);
            floats.set(i, (words.at(i) & 0xFFFFF) / 7.0);
        }
    }

    @Benchmark
    public long byteOrder() {
        long sum = 0;
        for (int i = 0; i < words.len(); i++) {
            BIG_ENDIAN.putUint64(room.from(8L * i), words.at(i));
            sum += LITTLE_ENDIAN.uint32(room.from(8L * i));
        }
        return sum;
    }

    @Benchmark
    public long varints() {
        ByteSlice bytes = room.to(0);
        for (int i = 0; i < words.len(); i++) {
            bytes = Binary.appendUvarint(bytes, words.at(i));
        }
        long sum = 0;
        for (int at = 0; at < bytes.len(); ) {
            Binary.Varint next = Binary.uvarint(bytes.from(at));
            sum += next.value();
            at += next.n();
        }
        return sum;
    }

    @Benchmark
    public int encodeSlice() {
        return Binary.encode(room, BIG_ENDIAN, words).n();
    }

    @Benchmark
    public long countBits() {
        long sum = 0;
        for (int i = 0; i < words.len(); i++) {
            long x = words.at(i);
            sum += Bits.onesCount64(x) + Bits.len64(x) + Bits.rotateLeft64(x, i);
        }
        return sum;
    }

    @Benchmark
    public long compareNeighbours() {
        long sum = 0;
        for (int i = 1; i < words.len(); i++) {
            sum += Cmp.compareUnsigned(words.at(i - 1), words.at(i));
        }
        return sum;
    }

    @Benchmark
    public long multiplyWide() {
        long carry = 0;
        for (int i = 0; i < words.len(); i++) {
            Bits.Product product = Bits.mul64(words.at(i), 0xFEDCBA9876543210L);
            carry = product.hi() + Bits.add64(product.lo(), carry, 0).carryOut();
        }
        return carry;
    }

    @Benchmark
    public long divideWide() {
        long rem = 0;
        for (int i = 0; i < words.len(); i++) {
            rem = Bits.div64(rem, words.at(i), words.at(0)).rem();
        }
        return rem;
    }

    @Benchmark
    public double rounding() {
        double sum = 0;
        for (int i = 0; i < floats.len(); i++) {
            double x = floats.at(i);
            sum += GoMath.max(GoMath.round(x), GoMath.hypot(x, 3)) + GoMath.mod(x, 10) + Cmp.compare(x, 5e4);
        }
        return sum;
    }
}
