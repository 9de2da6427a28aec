package dev.goslice;

import org.jspecify.annotations.Nullable;

/** Turns what the class-file pass found out about a conversion or an append into the chosen Go's capacity. */
final class Placement {
    /** Whether a slice that is built and then leaves its frame starts in the frame's buffer. */
    static final boolean MOVES = Platform.GO >= 26;

    private static final int BUFFER = Conversions.FRAME_BUFFER;
    private static final boolean EXACT_CONSTANTS = Platform.GO >= 12;
    private static final boolean SHARES_STRINGS = Platform.GO >= 22;
    private static final boolean JOINS_INTO_BYTES = Platform.GO >= 24;
    private static final boolean JOINS_IN_FRAME = Platform.GO >= 25;
    private static final boolean APPENDS_IN_FRAME = Platform.GO >= 25;

    private Placement() {}

    static int byteCapacity(int len, boolean constant, int inFrame, int readOnly, boolean concatenated) {
        if (constant && EXACT_CONSTANTS || SHARES_STRINGS && applies(readOnly)) {
            return len;
        }
        boolean unbuffered = concatenated && JOINS_INTO_BYTES && (!JOINS_IN_FRAME || len == 0);
        return applies(inFrame) && !unbuffered && len <= BUFFER ? BUFFER : Conversions.heapCapacity(len, Byte.BYTES);
    }

    static int runeCapacity(int len, boolean constant, int inFrame) {
        if (constant) {
            return len;
        }
        return applies(inFrame) && len <= BUFFER ? BUFFER : Conversions.heapCapacity(len, Integer.BYTES);
    }

    private static boolean applies(int versions) {
        return (versions >>> Math.min(Platform.GO, Integer.SIZE - 1) & 1) != 0;
    }

    /** An empty slice on all of the frame's buffer, if {@code s} is empty and must grow by values that fit there. */
    static @Nullable GoSlice<?> wholeBuffer(GoSlice<?> s, int count, int goal) {
        if (!APPENDS_IN_FRAME || s.len > 0 || count <= s.cap || !fitsBuffer(s, count)) {
            return null;
        }
        return copy(s, Lookahead.capacity(s.type, elementsIn(s, BUFFER), goal));
    }

    /** A copy of {@code s} with the next size class, if it must grow and will still fit the frame's buffer. */
    static @Nullable GoSlice<?> partOfBuffer(GoSlice<?> s, int count, int goal) {
        if (!MOVES || count <= s.cap - s.len || !fitsBuffer(s, (long) s.len + count)) {
            return null;
        }
        int lastStep = Math.max(s.len + count, Math.min(goal, elementsIn(s, BUFFER)));
        return copy(s, Lookahead.capacity(s.type, sizeClass(s, lastStep), goal));
    }

    /** Nothing else can see a slice that Go moves, so it need only lose the capacity that its copy would not have. */
    static void moveToHeap(GoSlice<?> s, @Nullable GoSlice<?> buffer) {
        if (MOVES && buffer != null && fitsBuffer(s, s.cap) && s.storage() == buffer.storage()) {
            s.cap = sizeClass(s, s.len);
        }
    }

    private static int sizeClass(GoSlice<?> s, int len) {
        return elementsIn(s, (int) Growth.roundUp(len * s.type.size(), false));
    }

    private static int elementsIn(GoSlice<?> s, int bytes) {
        int size = (int) s.type.size();
        return Integer.bitCount(size) == 1 ? bytes >> Integer.numberOfTrailingZeros(size) : bytes / size;
    }

    private static boolean fitsBuffer(GoSlice<?> s, long len) {
        long size = s.type.size();
        return size > 0 && size <= BUFFER && len * size <= BUFFER;
    }

    static GoSlice<?> copy(GoSlice<?> s, int cap) {
        GoSlice<?> copy = s.header();
        copy.moveTo(cap);
        return copy;
    }
}
