package dev.goslice;

import dev.goslice.internal.Toolchain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Strings converted to slices, with the capacities that Go's runtime gives them. */
final class Conversions {
    /** How many bytes, or runes, fit the buffer that Go keeps in the caller's frame. */
    static final int FRAME_BUFFER = 32;

    /** How {@code []byte(x)} gets its capacity. All but the first are from before Go 1.8. */
    enum Rule {
        OF_VERSION,
        EXACT,
        SIZE_CLASS,
        CLIPPED_BUFFER
    }

    static final Rule RULE = rule(System.getProperty("goslice.conversions"));

    /** The minor version whose escape analysis applies. */
    static final int PLACED_AS = RULE == Rule.OF_VERSION ? Platform.GO : Toolchain.OLDEST;

    private Conversions() {}

    private static Rule rule(@Nullable String version) {
        if (version == null) {
            return Rule.OF_VERSION;
        }
        return switch (version) {
            case "1.2" -> Rule.EXACT;
            case "1.3" -> Rule.SIZE_CLASS;
            case "1.6" -> Rule.CLIPPED_BUFFER;
            // Any other exception would be wrapped in an error with no message.
            default ->
                throw new ExceptionInInitializerError(
                        "-Dgoslice.conversions is '" + version + "': choose 1.2, 1.3 or 1.6");
        };
    }

    static ByteSlice toBytes(CharSequence text) {
        return toBytes(text, Placement.unplaced());
    }

    static ByteSlice toBytes(CharSequence text, int mode) {
        GoString string = GoString.of(text);
        byte[] array = new byte[Placement.byteCapacity(string.len, mode)];
        System.arraycopy(string.array, string.offset, array, 0, string.len);
        return new ByteSlice(Go.BYTE, array, 0, string.len, array.length);
    }

    static IntSlice toRunes(CharSequence text) {
        return toRunes(text, Placement.unplaced());
    }

    static IntSlice toRunes(CharSequence text, int mode) {
        int[] runes = GoString.of(text).toRuneArray();
        return toRunes(runes, Placement.runeCapacity(runes.length, mode));
    }

    static IntSlice toRunes(int[] runes, int cap) {
        return new IntSlice(Go.RUNE, cap == runes.length ? runes : Arrays.copyOf(runes, cap), 0, runes.length, cap);
    }

    /** The capacity of a conversion that does not use the frame's buffer. */
    static int heapCapacity(int len, int elementSize) {
        return Growth.arrayLength(Growth.roundUp((long) len * elementSize, false) / elementSize);
    }

    static int copy(ByteSlice target, GoString source) {
        int count = Math.min(target.len, source.len);
        System.arraycopy(source.array, source.offset, target.array, target.offset, count);
        return count;
    }
}
