package dev.goslice.internal;

/**
 * One Go version on one architecture, and the steps by which its runtime arrives at a capacity.
 *
 * @param minor the minor version: 21 for Go 1.21
 * @param wordSize the size of a pointer, in bytes
 */
public record Toolchain(int minor, int wordSize) {
    /** The oldest minor version whose behaviour is known. */
    public static final int OLDEST = 8;

    /** The newest, which is the default. */
    public static final int NEWEST = 26;

    /** The bytes in one of the allocator's pages. */
    public static final int PAGE = 8192;

    private static final int LARGEST_CLASS = 32768;
    private static final int MALLOC_HEADER = 8;
    private static final int CLASS_STEP = 8;

    private static final int[] SIZE_CLASSES = {
        0, 8, 16, 24, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 288, 320, 352, 384, 416,
        448, 480, 512, 576, 640, 704, 768, 896, 1024, 1152, 1280, 1408, 1536, 1792, 2048, 2304, 2688, 3072, 3200, 3456,
        4096, 4864, 5376, 6144, 6528, 6784, 6912, 8192, 9472, 9728, 10240, 10880, 12288, 13568, 14336, 16384, 18432,
        19072, 20480, 21760, 24576, 27264, 28672, 32768
    };

    /** The size class for each multiple of 8 bytes. */
    private static final char[] CLASS_BY_STEP = classByStep();

    /** Reads {@code 1.21}, {@code 1.21.5} or {@code go1.21.5}, and throws IllegalArgumentException for all else. */
    public static int parseVersion(String version) {
        String number = version.startsWith("go") ? version.substring(2) : version;
        for (int minor = OLDEST; minor <= NEWEST; minor++) {
            String release = "1." + minor;
            if (number.equals(release) || number.startsWith(release + ".") && number.matches("1\\.\\d+\\.\\d+")) {
                return minor;
            }
        }
        throw new IllegalArgumentException(
                "unknown Go version '" + version + "': choose from 1." + OLDEST + " to 1." + NEWEST);
    }

    /** The word size of {@code amd64} or {@code 386}; throws IllegalArgumentException for all else. */
    public static int parseArchitecture(String architecture) {
        return switch (architecture) {
            case "amd64" -> 8;
            case "386" -> 4;
            default ->
                throw new IllegalArgumentException("unknown architecture '" + architecture + "': choose amd64 or 386");
        };
    }

    /** The capacity from which a slice grows by about a quarter instead of doubling. */
    public int threshold() {
        return minor >= 18 ? 256 : 1024;
    }

    /** Whether a slice this small doubles, provided that doubling is enough. */
    public boolean doubles(long oldLen, long oldCap) {
        return (minor >= 16 ? oldCap : oldLen) < threshold();
    }

    /** Step 1: the capacity that the growth formula asks for. */
    public long wanted(long oldLen, long oldCap, long newLen) {
        if (newLen > 2 * oldCap) {
            return newLen;
        }
        if (doubles(oldLen, oldCap)) {
            return 2 * oldCap;
        }
        long wanted = oldCap;
        while (wanted < newLen) {
            wanted += (minor >= 18 ? wanted + 3 * threshold() : wanted) >> 2;
        }
        return wanted;
    }

    /** Whether a request is served in whole pages rather than from a size class. */
    public boolean takesPages(long bytes) {
        return bytes > LARGEST_CLASS - (minor >= 22 ? MALLOC_HEADER : 0);
    }

    /** The bytes that the allocator keeps for itself in the block. */
    public int headerBytes(long bytes, boolean pointers) {
        boolean needed = minor >= 22 && pointers && bytes > wordSize * wordSize * Byte.SIZE && !takesPages(bytes);
        return needed ? MALLOC_HEADER : 0;
    }

    /** Step 2: the usable bytes of the block that the allocator hands out for a request. */
    public long roundUp(long bytes, boolean pointers) {
        if (takesPages(bytes)) {
            return (bytes + PAGE - 1) & -PAGE;
        }
        int header = headerBytes(bytes, pointers);
        int sizeClass = CLASS_BY_STEP[((int) bytes + header + CLASS_STEP - 1) / CLASS_STEP];
        return (minor < 16 && sizeClass == 24 ? 32 : sizeClass) - header;
    }

    /** The most bytes that Go will try to allocate at once. */
    public long maxAllocation() {
        return wordSize == 4 ? (1L << 32) - 1 : minor >= 11 ? 1L << 48 : (1L << 39) - 1;
    }

    private static char[] classByStep() {
        char[] table = new char[LARGEST_CLASS / CLASS_STEP + 1];
        int step = 0;
        for (int size : SIZE_CLASSES) {
            for (; step * CLASS_STEP <= size; step++) {
                table[step] = (char) size;
            }
        }
        return table;
    }
}
