package dev.goslice;

import dev.goslice.internal.text.Digits;
import dev.goslice.internal.text.Runes;
import dev.goslice.internal.text.Words;
import java.util.Arrays;

/** A byte slice that its owner appends to in place. Each {@code put} grows it just as one of Go's appends would. */
final class Appender {
    /** A finished string may keep this much spare capacity alive, rather than be copied. */
    private static final int SLACK = 64;

    byte[] array;
    int start;
    int end;
    private int limit;

    /** A nil slice. */
    Appender() {
        array = ByteSlice.NIL;
    }

    Appender(long capacity) {
        limit = Growth.arrayLength(capacity);
        array = new byte[limit];
    }

    /** Continues an existing slice, in the same array. */
    Appender(GoSlice<Byte> slice) {
        ByteSlice bytes = ByteSlice.of(slice);
        array = bytes.array;
        start = bytes.offset;
        end = start + bytes.len;
        limit = start + bytes.cap;
    }

    int len() {
        return end - start;
    }

    int cap() {
        return limit - start;
    }

    int spare() {
        return limit - end;
    }

    boolean isNil() {
        return array == ByteSlice.NIL;
    }

    int at(int index) {
        return array[start + index];
    }

    void put(int b) {
        int at = extend(1);
        array[at] = (byte) b;
    }

    void putPair(int first, int second) {
        int at = extend(2);
        array[at] = (byte) first;
        array[at + 1] = (byte) second;
    }

    void putRune(int r) {
        if (r >= 0 && r <= Unicode.MAX_ASCII) {
            put(r);
        } else {
            int at = extend(Runes.encodedSize(r));
            Runes.encode(array, at, r);
        }
    }

    void put(byte[] bytes, int from, int count) {
        int at = extend(count);
        System.arraycopy(bytes, from, array, at, count);
    }

    void put(CharSequence text) {
        GoString bytes = GoString.of(text);
        put(bytes.array, bytes.offset, bytes.len);
    }

    /** As {@code put}, but faster for a short string, because it may also write to the spare capacity after it. */
    void putOverrunning(GoString s) {
        int span = 2 * Long.BYTES;
        if (s.len <= span && spare() >= span && s.array.length - s.offset >= span) {
            Words.copyTwo(s.array, s.offset, array, end);
            end += s.len;
        } else {
            put(s);
        }
    }

    /** Appends, in one step, at least {@code least} digits of an unsigned number. */
    void putDigits(long value, int base, int least) {
        int from = extend(Math.max(Digits.count(value, base), least));
        Digits.fill(array, from, end, value, base);
    }

    /** Appends {@code count} bytes, one at a time. */
    void repeat(int b, int count) {
        for (int i = 0; i < count; i++) {
            put(b);
        }
    }

    /** Puts {@code count} bytes, if that is positive, in front of the one at {@code index}. */
    void insert(int index, int b, int count) {
        if (count > 0) {
            int oldEnd = extend(count);
            int at = start + index;
            System.arraycopy(array, at, array, at + count, oldEnd - at);
            Arrays.fill(array, at, at + count, (byte) b);
        }
    }

    /** Adds {@code count} bytes for the caller to fill, and returns where in the array they start. */
    int extend(int count) {
        ensure(count);
        int at = end;
        end = at + count;
        return at;
    }

    void ensure(int count) {
        if (count > limit - end) {
            moveTo(0, Growth.capacity(Go.BYTE, len(), cap(), (long) len() + count));
        }
    }

    /** Moves all but the first {@code dropped} bytes to a new array of exactly this capacity. */
    void moveTo(int dropped, long capacity) {
        byte[] moved = new byte[Growth.arrayLength(capacity)];
        int kept = len() - dropped;
        System.arraycopy(array, start + dropped, moved, 0, kept);
        array = moved;
        start = 0;
        end = kept;
        limit = moved.length;
    }

    /** As {@link #moveTo}, with the capacity rounded up to what Go's allocator hands out. */
    void moveToRounded(int dropped, long capacity) {
        moveTo(dropped, Growth.roundUp(Growth.arrayLength(capacity), false));
    }

    ByteSlice toSlice() {
        return new ByteSlice(Go.BYTE, array, start, len(), cap());
    }

    /** The bytes so far, not copied. */
    GoString view() {
        return new GoString(array, start, len());
    }

    /** The bytes as a finished string. */
    GoString toGoString() {
        return spare() > Math.max(SLACK, len()) ? view().copy() : view();
    }
}
