package dev.goslice;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the UTF-8 of recent Java strings, so that a literal in a loop is not encoded each time round. Threads
 * may race, since the entries are immutable and any of them will do.
 */
final class Literals {
    private static final int LONGEST = 128;
    private static final int SLOTS = 1024;

    private static final @Nullable Entry[] BY_HASH = new Entry[SLOTS];

    /** The very objects that have come twice. The JIT works out a literal's slot here, as it cannot its hash. */
    private static final @Nullable Entry[] BY_OUTLINE = new Entry[SLOTS];

    /** No literal in a class file is longer. */
    private static final int LONGEST_TABLE = 0xFFFF;

    /** Long and raw strings, by identity. Most long ones are no literals, so none is kept from the collector. */
    private static final @Nullable Table[] TABLES = new Table[SLOTS];

    private Literals() {}

    private static final class Table extends WeakReference<Entry> {
        final boolean raw;

        Table(Entry entry, boolean raw) {
            super(entry);
            this.raw = raw;
        }
    }

    private record Entry(String text, GoString bytes) {}

    static GoString encode(String text) {
        Entry entry = BY_OUTLINE[outline(text)];
        return entry != null && entry.text == text ? entry.bytes : lookUp(text);
    }

    /** The string that has one byte for each char. */
    static GoString raw(String text) {
        return table(Misuse.notNull(text, "a string"), true);
    }

    private static GoString table(String text, boolean raw) {
        int slot = System.identityHashCode(text) & SLOTS - 1;
        // With a second slot to try, two tables in one loop do not keep evicting each other.
        for (int probe = 0; probe < 2; probe++) {
            Table table = TABLES[slot ^ probe];
            Entry entry = table == null ? null : table.get();
            if (entry != null && entry.text == text && table.raw == raw) {
                return entry.bytes;
            }
        }
        for (int i = 0; raw && i < text.length(); i++) {
            if (text.charAt(i) > 0xFF) {
                throw new IllegalArgumentException("char " + i + " of a raw string is above 255, and so no byte");
            }
        }
        GoString bytes = new GoString(text.getBytes(raw ? ISO_8859_1 : UTF_8));
        TABLES[slot ^ 1] = TABLES[slot];
        TABLES[slot] = new Table(new Entry(text, bytes), raw);
        return bytes;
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
            return text.length() > LONGEST_TABLE ? new GoString(text.getBytes(UTF_8)) : table(text, false);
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
