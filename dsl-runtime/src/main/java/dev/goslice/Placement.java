package dev.goslice;

/**
 * Turns the class-file pass's plan for a conversion or an append into a capacity. A plan is a long with three bits, a
 * mode, for each of them. An append changes its mode when it takes the frame's buffer.
 */
final class Placement {
    static final int HEAP = 0;

    /** The frame's buffer; for an append, only if the slice is empty. */
    private static final int BUFFER = 1;

    // The other modes of a conversion.
    private static final int EXACT = 2;
    private static final int BUFFER_UNLESS_EMPTY = 3;

    // The other modes of an append. The last is that of a slice which is now in the buffer and is yet to be moved.
    private static final int STEPS = 2;
    private static final int BUFFER_THEN_MOVED = 3;
    static final int TO_BE_MOVED = 4;

    private static final int MODE_MASK = 7;
    private static final int BUFFER_SIZE = Conversions.FRAME_BUFFER;

    private Placement() {}

    static int mode(long plan, int shift) {
        return (int) (plan >>> shift) & MODE_MASK;
    }

    static long withMode(long plan, int shift, int mode) {
        return plan & ~((long) MODE_MASK << shift) | (long) mode << shift;
    }

    static int byteCapacity(int len, int mode) {
        if (Conversions.RULE == Conversions.Rule.OF_VERSION) {
            return conversionCapacity(len, Byte.BYTES, mode);
        }
        boolean clipped = Conversions.RULE == Conversions.Rule.CLIPPED_BUFFER && mode != HEAP && len <= BUFFER_SIZE;
        return clipped || Conversions.RULE == Conversions.Rule.EXACT ? len : Conversions.heapCapacity(len, Byte.BYTES);
    }

    static int runeCapacity(int len, int mode) {
        return conversionCapacity(len, Integer.BYTES, mode);
    }

    /** The mode of a conversion in code that the pass has not seen. */
    static int unplaced() {
        return BUFFER;
    }

    private static int conversionCapacity(int len, int elementSize, int mode) {
        if (mode == EXACT) {
            return len;
        }
        boolean buffered = mode == BUFFER || mode == BUFFER_UNLESS_EMPTY && len > 0;
        return buffered && len <= BUFFER_SIZE ? BUFFER_SIZE : Conversions.heapCapacity(len, elementSize);
    }

    /**
     * The capacity of a slice that lacks the room for {@code count} more values.
     *
     * @param goal what {@link Lookahead} knows of the appends that will follow
     */
    static int grownCapacity(GoType<?> type, int len, int cap, int count, int mode, long goal) {
        int grown = step(type, len, cap, count, mode);
        for (int ahead = Lookahead.length(type, len, goal); grown < ahead; ) {
            grown = step(type, grown, grown, 1, mode);
        }
        return grown;
    }

    private static int step(GoType<?> type, int len, int cap, int count, int mode) {
        long needed = (long) len + count;
        if (takesBuffer(type, len, count, mode)) {
            return elementsIn(type, BUFFER_SIZE);
        } else if (mode == STEPS && fitsBuffer(type, needed)) {
            return sizeClass(type, (int) needed);
        }
        return Growth.capacity(type, len, cap, needed);
    }

    /** The plan once such a slice has grown. */
    static long afterGrowth(GoType<?> type, int len, int count, long plan, int shift) {
        int mode = mode(plan, shift);
        return takesBuffer(type, len, count, mode) ? withMode(plan, shift, mode == BUFFER ? HEAP : TO_BE_MOVED) : plan;
    }

    private static boolean takesBuffer(GoType<?> type, int len, int count, int mode) {
        return (mode == BUFFER || mode == BUFFER_THEN_MOVED) && len == 0 && fitsBuffer(type, count);
    }

    /** The capacity of a slice that was given the buffer, once it has left its frame. */
    static int movedCapacity(GoType<?> type, int len, int cap) {
        return fitsBuffer(type, cap) ? sizeClass(type, len) : cap;
    }

    private static int sizeClass(GoType<?> type, int len) {
        return elementsIn(type, (int) Growth.roundUp(len * type.size(), false));
    }

    private static int elementsIn(GoType<?> type, int bytes) {
        int size = (int) type.size();
        return Integer.bitCount(size) == 1 ? bytes >> Integer.numberOfTrailingZeros(size) : bytes / size;
    }

    private static boolean fitsBuffer(GoType<?> type, long len) {
        long size = type.size();
        return size > 0 && size <= BUFFER_SIZE && len * size <= BUFFER_SIZE;
    }
}
