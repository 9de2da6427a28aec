package dev.goslice;

import dev.goslice.internal.sorting.Sortable;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Sorts strings by their bytes. Comparing two strings follows four pointers, so each string's next few bytes are packed
 * with its position into a long, and the longs are sorted. Only strings that tie on those bytes are looked at again.
 */
final class StringSort<T> {
    /** Fewer strings than this are quicker compared. */
    private static final int LEAST_TO_PACK = 8;

    /** Strings that still tie after so many rounds are compared, which bounds the recursion. */
    private static final int MOST_ROUNDS = 16;

    private static final int LAST_BYTE = 0xFF;

    private final T[] items;
    private final long[] keys;
    private final Comparator<T> order;

    private StringSort(T[] items, Comparator<T> order) {
        this.items = items;
        this.keys = new long[items.length];
        this.order = order;
    }

    @SuppressWarnings("unchecked")
    static <T> void sort(GoSlice<T> s) {
        T[] items = (T[]) s.loadAll();
        new StringSort<>(items, Algorithms.order(s)).sort(0, items.length, 0, 0);
        s.storeAll(items);
    }

    /** Sorts a range of strings that agree before {@code depth}, counting zeros after the end of each. */
    private void sort(int from, int to, int depth, int round) {
        T[] part = Arrays.copyOfRange(items, from, to);
        if (part.length < LEAST_TO_PACK || round == MOST_ROUNDS) {
            Sortable.sort(part, order, false);
            System.arraycopy(part, 0, items, from, part.length);
            return;
        }
        int positionBits = Integer.SIZE - Integer.numberOfLeadingZeros(part.length);
        int width = (Long.SIZE - 1 - positionBits) / Byte.SIZE;
        pack(from, to, depth, width, positionBits);
        Arrays.sort(keys, from, to);
        for (int i = from; i < to; i++) {
            items[i] = part[(int) (keys[i] & (1L << positionBits) - 1)];
        }
        for (int start = from, end; start < to; start = end) {
            long bytes = keys[start] >>> positionBits;
            end = start + 1;
            while (end < to && keys[end] >>> positionBits == bytes) {
                end++;
            }
            if (end - start > 1) {
                // After a zero the strings may have ended, and after the last byte they need not agree.
                int last = (int) bytes & LAST_BYTE;
                sort(start, end, depth + width, last == 0 || last == LAST_BYTE ? MOST_ROUNDS : round + 1);
            }
        }
    }

    private void pack(int from, int to, int depth, int width, int positionBits) {
        for (int i = from; i < to; i++) {
            long bytes = items[i] instanceof GoString text
                    ? bytes(text, depth, width)
                    : bytes((String) items[i], depth, width);
            keys[i] = bytes << positionBits | i - from;
        }
    }

    private static long bytes(GoString text, int depth, int width) {
        long bytes = 0;
        for (int at = depth; at < depth + width; at++) {
            bytes = bytes << Byte.SIZE | (at < text.len ? text.array[text.offset + at] & LAST_BYTE : 0);
        }
        return bytes;
    }

    /** A char that no byte can stand for fills the rest with the last byte, which keeps the order but for ties. */
    private static long bytes(String text, int depth, int width) {
        long bytes = 0;
        int next = 0;
        for (int at = depth; at < depth + width; at++) {
            if (next != LAST_BYTE) {
                next = at < text.length() ? Math.min(text.charAt(at), LAST_BYTE) : 0;
            }
            bytes = bytes << Byte.SIZE | next;
        }
        return bytes;
    }
}
