package dev.goslice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the UTF-8 of recent short Java strings, so that a literal in a loop is not encoded each time round. Threads
 * may race, since the entries are immutable and any of them will do.
 */
final class Literals {
    private static final int LONGEST = 128;
    private static final int SLOTS = 1024;

    private static final @Nullable Entry[] BY_HASH = new Entry[SLOTS];

    /** The very objects that have come twice. The JIT works out a literal's slot here, as it cannot its hash. */
    private static final @Nullable Entry[] BY_OUTLINE = new Entry[SLOTS];

    private Literals() {}

    private record Entry(String text, GoString bytes) {}

    static GoString encode(String text) {
        Entry entry = BY_OUTLINE[outline(text)];
        return entry != null && entry.text == text ? entry.bytes : lookUp(text);
    }

    private static int outline(String text) {
        int length = text.length();
        if (length == 0) {
            return 0;
        }
        return ((length * 31 + text.charAt(0)) * 31 + text.charAt(length >> 1)) * 31 + text.charAt(length - 1)
                & SLOTS - 1;
    }

    private static GoString lookUp(String text) {
        if (text.length() > LONGEST) {
            return new GoString(text.getBytes(UTF_8));
        }
        int slot = text.hashCode() & SLOTS - 1;
        Entry entry = BY_HASH[slot];
        if (entry != null && entry.text == text) {
            BY_OUTLINE[outline(text)] = entry;
            return entry.bytes;
        }
        entry = new Entry(text, entry != null && entry.text.equals(text) ? entry.bytes : padded(text));
        BY_HASH[slot] = entry;
        return entry.bytes;
    }

    /** The room after a short string lets it be read in whole words. */
    private static GoString padded(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new GoString(Arrays.copyOf(bytes, Math.max(bytes.length, 2 * Long.BYTES)), 0, bytes.length);
    }
}
