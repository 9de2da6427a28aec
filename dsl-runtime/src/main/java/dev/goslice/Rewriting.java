package dev.goslice;

import dev.goslice.internal.text.Runes;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** New text made from old, for {@link Strings} and {@link Bytes}. Each result has the capacity that bytes gives it. */
final class Rewriting {
    /** Known to {@link #map}, which applies them without a call through the interface. */
    private enum Case implements IntUnaryOperator {
        UPPER,
        LOWER;

        @Override
        public int applyAsInt(int r) {
            return this == UPPER ? Unicode.toUpper(r) : Unicode.toLower(r);
        }
    }

    private Rewriting() {}

    static Appender map(IntUnaryOperator mapping, GoString s) {
        Appender out = new Appender(s.len);
        for (int at = s.offset, end = s.end(); at < end; ) {
            int decoded = Runes.first(s.array, at, end);
            int r = Runes.rune(decoded);
            int mapped = mapping instanceof Case known ? known.applyAsInt(r) : mapping.applyAsInt(r);
            if (mapped >= 0) {
                out.putRune(mapped);
            }
            at += Runes.size(decoded);
        }
        return out;
    }

    /** Each letter that begins a word in title case. */
    static Appender title(GoString s) {
        boolean[] inWord = {false};
        return map(
                r -> {
                    int mapped = inWord[0] ? r : Unicode.toTitle(r);
                    inWord[0] = r > Unicode.MAX_ASCII ? !Unicode.isSpace(r) : r == '_' || Character.isLetterOrDigit(r);
                    return mapped;
                },
                s);
    }

    /** The string in upper or lower case, or null if it is ASCII and in that case already. */
    static @Nullable Appender changeCase(GoString s, boolean upper) {
        int first = upper ? 'a' : 'A';
        int flips = 0;
        byte[] bytes = s.array;
        for (int at = s.offset, end = s.end(); at < end; at++) {
            if (bytes[at] < 0) {
                return map(upper ? Case.UPPER : Case.LOWER, s);
            }
            flips |= Unicode.caseFlip(bytes[at], first);
        }
        if (flips == 0) {
            return null;
        }
        Appender out = new Appender(s.len);
        out.put(s);
        byte[] changed = out.array;
        for (int at = 0; at < s.len; at++) {
            changed[at] ^= (byte) Unicode.caseFlip(changed[at], first);
        }
        return out;
    }

    /** The string with at most {@code limit} matches replaced, or all if it is negative; null if there are none. */
    static @Nullable Appender replace(GoString s, GoString old, GoString replacement, long limit) {
        long matches = limit == 0 ? 0 : Search.count(s, old);
        if (matches == 0) {
            return null;
        }
        long count = limit < 0 ? matches : Math.min(limit, matches);
        Appender out = new Appender(s.len + count * (replacement.len - old.len));
        int start = 0;
        for (int i = 0; i < count; i++) {
            int at = old.len == 0 && i > 0 ? start + s.runeSizeAt(start) : Search.index(s, start, old);
            out.put(s.array, s.offset + start, at - start);
            out.put(replacement);
            start = at + old.len;
        }
        out.put(s.array, s.offset + start, s.len - start);
        return out;
    }

    /** Panics in the name of the Go package {@code owner}. */
    static Appender repeat(String owner, GoString s, long count) {
        if (count < 0) {
            throw Go.panic(Go.string(owner + ": negative Repeat count"));
        }
        if (s.len > 0 && count > Long.MAX_VALUE / s.len) {
            throw Go.panic(Go.string(owner + ": Repeat output length overflow"));
        }
        Appender out = new Appender(s.len * count);
        if (count > 0) {
            out.put(s);
        }
        while (out.spare() > 0) {
            out.put(out.array, 0, Math.min(out.len(), out.spare()));
        }
        return out;
    }

    static Appender join(GoString[] parts, GoString separator) {
        long length = (long) separator.len * Math.max(parts.length - 1, 0);
        for (GoString part : parts) {
            length += part.len;
        }
        // It will be filled exactly, so no overrun survives.
        Appender out = new Appender(length);
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                out.putOverrunning(separator);
            }
            out.putOverrunning(parts[i]);
        }
        return out;
    }

    static Appender toValidUtf8(GoString s, GoString replacement) {
        Appender out = new Appender((long) s.len + replacement.len);
        boolean replaced = false;
        for (int at = s.offset, end = s.end(); at < end; ) {
            int decoded = Runes.first(s.array, at, end);
            if (decoded != Runes.INVALID) {
                out.putRune(Runes.rune(decoded));
            } else if (!replaced) {
                out.put(replacement);
            }
            replaced = decoded == Runes.INVALID;
            at += Runes.size(decoded);
        }
        return out;
    }
}
