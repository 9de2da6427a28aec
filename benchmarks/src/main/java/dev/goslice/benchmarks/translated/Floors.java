package dev.goslice.benchmarks.translated;

import dev.goslice.testing.B;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** The work of some of the slowest benchmarks, written for speed on plain arrays and with no features beyond that work. */
public final class Floors {
    private static final Map<String, String> BY_PACKAGE = Map.of(
            "hash/crc64",
            "BenchmarkCrc64/ECMA64KB",
            "html",
            "BenchmarkUnescapeNone",
            "encoding/base32",
            "BenchmarkEncode",
            "encoding/csv",
            "BenchmarkReadWithFieldsPerRecord",
            "text/tabwriter",
            "BenchmarkTable/10x1000/reuse",
            "regexp",
            "BenchmarkNotLiteral");
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Keeps the JIT from dropping the work. */
    static long result;

    private Floors() {}

    static boolean covers(String goPackage, String benchmark) {
        return benchmark.equals(BY_PACKAGE.get(goPackage));
    }

    /** A checksum of 64 KiB, eight bytes a step. */
    public static void benchmarkCrc64(B b) {
        long[] tables = new long[Long.BYTES << 8];
        for (int i = 0; i < tables.length; i++) {
            long entry = i & 0xFF;
            for (int bit = 0; bit < Byte.SIZE * (1 + (i >> 8)); bit++) {
                entry = entry >>> 1 ^ -(entry & 1) & 0xC96C5795D7870F42L;
            }
            tables[i] = entry;
        }
        byte[] data = new byte[1 << 16];
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) i;
        }
        b.resetTimer();
        for (long i = 0; i < b.n; i++) {
            result += checksum(tables, data);
        }
    }

    private static long checksum(long[] tables, byte[] data) {
        long sum = -1;
        for (int at = 0; at < data.length; at += Long.BYTES) {
            long word = sum ^ (long) WORDS.get(data, at);
            sum = 0;
            for (int lane = 0; lane < Long.BYTES; lane++) {
                sum ^= tables[(7 - lane << 8) + ((int) (word >>> Byte.SIZE * lane) & 0xFF)];
            }
        }
        return ~sum;
    }

    /** A search of 4,000 bytes for one that is not there. */
    public static void benchmarkUnescapeNone(B b) {
        byte[] text = "plain text".repeat(400).getBytes(StandardCharsets.US_ASCII);
        for (long i = 0; i < b.n; i++) {
            result += firstWordWith(text, '&');
        }
    }

    private static int firstWordWith(byte[] text, int wanted) {
        long ones = 0x0101010101010101L;
        for (int at = 0; at < text.length; at += Long.BYTES) {
            long word = (long) WORDS.get(text, at) ^ wanted * ones;
            if ((word - ones & ~word & ones << 7) != 0) {
                return at;
            }
        }
        return -1;
    }

    /** 8 KiB as letters of five bits each. */
    public static void benchmarkEncode(B b) {
        byte[] alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".getBytes(StandardCharsets.US_ASCII);
        byte[] data = new byte[8190];
        byte[] letters = new byte[data.length / 5 * 8];
        for (long i = 0; i < b.n; i++) {
            spell(alphabet, data, letters);
        }
        result += letters[0];
    }

    private static void spell(byte[] alphabet, byte[] data, byte[] letters) {
        for (int group = 0; group < data.length / 5; group++) {
            long bits = 0;
            for (int i = 0; i < 5; i++) {
                bits = bits << Byte.SIZE | data[5 * group + i] & 0xFF;
            }
            for (int i = 0; i < 8; i++) {
                letters[8 * group + i] = alphabet[(int) (bits >> 35 - 5 * i) & 31];
            }
        }
    }

    /** A table of ten columns and 1,000 lines. */
    public static void benchmarkTable(B b) {
        byte[] line = ("a\t".repeat(10) + "\n").getBytes(StandardCharsets.US_ASCII);
        ColumnAligner aligner = new ColumnAligner((bytes, from, count) -> result += count);
        for (long i = 0; i < b.n; i++) {
            for (int row = 0; row < 1000; row++) {
                aligner.write(line);
            }
            aligner.flush();
        }
    }

    /** A search for ".y" that succeeds at the end of 51 bytes. */
    public static void benchmarkNotLiteral(B b) {
        byte[] text = ("x".repeat(50) + "y").getBytes(StandardCharsets.US_ASCII);
        Backtracker pattern = new Backtracker(Backtracker.ANY, 0, Backtracker.BYTE, 'y', Backtracker.MATCH, 0);
        for (long i = 0; i < b.n; i++) {
            if (!pattern.isFoundIn(text)) {
                b.fatal("not found");
            }
        }
    }

    /** Ten records of four fields, each empty or of one letter. Half of the records are quoted. */
    public static void benchmarkReadWithFieldsPerRecord(B b) {
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < 10; row++) {
            String quote = row < 5 ? "" : "\"";
            for (int column = 0; column < 4; column++) {
                rows.append(quote)
                        .append(column < row % 5 ? "a" : "")
                        .append(quote)
                        .append(column < 3 ? ',' : '\n');
            }
        }
        byte[] text = rows.toString().getBytes(StandardCharsets.US_ASCII);
        RecordSplitter splitter = new RecordSplitter();
        for (long i = 0; i < b.n; i++) {
            splitter.split(text, fields -> result += fields.length);
        }
    }
}
