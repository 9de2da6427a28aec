package dev.goslice;

/** Hash functions for strings and maps. */
final class Hashing {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    static int ofBytes(byte[] bytes, int from, int count) {
        if (count <= Long.BYTES) {
            return finish(Words.upTo(bytes, from, count) + count * GOLDEN);
        }
        int last = from + count - Long.BYTES;
        long mixed = mix(Words.at(bytes, from) + count * GOLDEN);
        for (int at = from + Long.BYTES; at < last; at += Long.BYTES) {
            mixed = mix(mixed ^ Words.at(bytes, at));
        }
        return finish(mixed ^ Words.at(bytes, last));
    }

    /** Multiplies by 2^64 over the golden ratio, and folds the whole product, so that every bit counts. */
    private static long mix(long bits) {
        return bits * GOLDEN ^ Math.multiplyHigh(bits, GOLDEN);
    }

    /** A hash whose low bits are spread evenly, even for inputs in arithmetic progression. */
    static int finish(long bits) {
        return Long.hashCode(mix(bits));
    }
}
