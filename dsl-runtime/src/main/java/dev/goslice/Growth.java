package dev.goslice;

/** The capacities that Go's runtime gives to the arrays it allocates. */
final class Growth {
    /** The longest array that every JVM can allocate. */
    static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

    private Growth() {}

    /** The capacity after an append that needs {@code newLen} elements and finds only {@code oldCap}. */
    static int capacity(GoType<?> element, int oldLen, int oldCap, long newLen) {
        long size = element.size();
        if (newLen < 0 || newLen > Platform.MAX_INT) {
            throw GoPanic.growthOutOfRange();
        }
        if (size == 0) {
            return arrayLength(newLen);
        }
        long wanted = Platform.TOOLCHAIN.wanted(oldLen, oldCap, newLen);
        if (!element.fits(wanted)) {
            throw GoPanic.growthOutOfRange();
        }
        long bytes = roundUp(wanted * size, element.hasPointers());
        return arrayLength((size & size - 1) == 0 ? bytes >> Long.numberOfTrailingZeros(size) : bytes / size);
    }

    /** The usable bytes of the block that Go's allocator hands out for a request. */
    static long roundUp(long bytes, boolean pointers) {
        return Platform.TOOLCHAIN.roundUp(bytes, pointers);
    }

    /** The number of elements as an array length, or a clear error if the JVM has no such array. */
    static int arrayLength(long elements) {
        if (elements > MAX_ARRAY) {
            throw Misuse.tooLarge(elements);
        }
        return (int) elements;
    }
}
