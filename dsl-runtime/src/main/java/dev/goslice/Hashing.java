package dev.goslice;

import dev.goslice.internal.text.Words;
import java.util.concurrent.ThreadLocalRandom;

/** Hash functions for strings and maps. They differ from run to run, so that no keys can be prepared that collide. */
final class Hashing {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final long SEED = ThreadLocalRandom.current().nextLong();
    private static final long SECOND_SEED = ThreadLocalRandom.current().nextLong();
    private static final int CHARS_PER_WORD = Long.SIZE / Character.SIZE;

    private Hashing() {}

    /** A hash whose low bits are spread evenly, even for inputs in arithmetic progression. */
    static int ofLong(long bits) {
        return finish(bits ^ SEED);
    }

    /** Gives 0 and -0 the same hash, since Go treats them as equal. */
    static int ofDouble(double value) {
        return ofLong(Double.doubleToRawLongBits(value + 0));
    }

    static int ofBytes(byte[] bytes, int from, int count) {
        if (count <= Long.BYTES) {
            return finish((Words.upTo(bytes, from, count) ^ SEED) + count * GOLDEN);
        }
        int end = from + count;
        long state = SECOND_SEED * count;
        int at = from;
        for (; end - at > 2 * Long.BYTES; at += 2 * Long.BYTES) {
            state = absorb(state, Words.at(bytes, at), Words.at(bytes, at + Long.BYTES));
        }
        int last = end - Long.BYTES;
        return finish(absorb(state, Words.at(bytes, Math.min(at, last)), Words.at(bytes, last)));
    }

    /** Reads every char on each call. {@code String.hashCode} is cached, but is easy to make collide. */
    static int ofChars(String text) {
        int count = text.length();
        long state = SECOND_SEED * (count + 1);
        int at = 0;
        for (; count - at >= 2 * CHARS_PER_WORD; at += 2 * CHARS_PER_WORD) {
            state = absorb(state, fourChars(text, at), fourChars(text, at + CHARS_PER_WORD));
        }
        long first = 0;
        long second = 0;
        for (; at < count; at++) {
            first = first << Character.SIZE | second >>> Long.SIZE - Character.SIZE;
            second = second << Character.SIZE | text.charAt(at);
        }
        return finish(absorb(state, first, second));
    }

    /** Folds one more part into the hash of a struct or array. Without the rotation, some sequences always collide. */
    static int combine(int hash, int part) {
        return Integer.rotateLeft(hash, 13) * 0x9E3779B1 + part;
    }

    private static long fourChars(String text, int at) {
        return text.charAt(at)
                | (long) text.charAt(at + 1) << Character.SIZE
                | (long) text.charAt(at + 2) << 2 * Character.SIZE
                | (long) text.charAt(at + 3) << 3 * Character.SIZE;
    }

    /** Both factors are mixed with a random seed, so no input can be chosen to cancel another. */
    private static long absorb(long state, long first, long second) {
        return fold(first ^ SEED, second ^ state);
    }

    /** Multiplies, and folds the whole product, so that every bit counts. */
    private static long fold(long a, long b) {
        return a * b ^ Math.multiplyHigh(a, b);
    }

    private static int finish(long bits) {
        return Long.hashCode(fold(bits, GOLDEN));
    }
}
