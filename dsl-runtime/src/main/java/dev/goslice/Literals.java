package dev.goslice;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Remembers the UTF-8 of recent short Java strings, so that a literal in a loop is not encoded each time round. */
final class Literals {
    private static final int LONGEST = 128;

    /** Threads may race, since the entries are immutable and any of them will do. */
    private static final @Nullable Entry[] RECENT = new Entry[1024];

    private Literals() {}

    private record Entry(String text, GoString bytes) {}

    static GoString encode(String text) {
        if (text.length() > LONGEST) {
            return new GoString(text.getBytes(UTF_8));
        }
        int slot = text.hashCode() & RECENT.length - 1;
        Entry entry = RECENT[slot];
        return entry != null && entry.text.equals(text) ? entry.bytes : remember(text, slot);
    }

    private static GoString remember(String text, int slot) {
        GoString bytes = new GoString(text.getBytes(UTF_8));
        RECENT[slot] = new Entry(text, bytes);
        return bytes;
    }
}
