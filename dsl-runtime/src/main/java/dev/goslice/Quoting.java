package dev.goslice;

import dev.goslice.Strconv.Unquoted;
import dev.goslice.Strconv.UnquotedChar;
import dev.goslice.internal.text.Digits;
import dev.goslice.internal.text.Runes;

/** Go's string and rune literals, written and read. */
final class Quoting {
    /** Which characters beyond ASCII are written as they are. */
    enum Keep {
        NONE,
        PRINTABLE,
        GRAPHIC
    }

    private static final String ESCAPED = "\007\b\f\n\r\t\013\\";
    private static final String LETTERS = "abfnrtv\\";

    private static final UnquotedChar BAD_CHAR = new UnquotedChar(0, false, GoString.EMPTY, Strconv.ERR_SYNTAX);
    private static final Unquoted BAD_LITERAL = new Unquoted(GoString.EMPTY, Strconv.ERR_SYNTAX);

    private Quoting() {}

    static Appender quote(Appender out, GoString s, Keep keep) {
        if (out.spare() < s.len) {
            out.moveTo(0, out.len() + 2L + s.len);
        }
        out.put('"');
        byte[] bytes = s.array;
        for (int at = s.offset, end = s.end(); at < end; ) {
            // Go appends byte by byte, which comes to the same as long as the bytes fit.
            int plain = plainRun(bytes, at, Math.min(end - at, out.spare()));
            if (plain > 0) {
                out.put(bytes, at, plain);
                at += plain;
                continue;
            }
            int decoded = Runes.first(bytes, at, end);
            if (decoded == Runes.INVALID) {
                numeric(out, 'x', bytes[at] & 0xFF, 2);
            } else {
                escape(out, Runes.rune(decoded), '"', keep);
            }
            at += Runes.size(decoded);
        }
        out.put('"');
        return out;
    }

    /** How many bytes, up to {@code most}, need no escape and are ASCII. */
    private static int plainRun(byte[] bytes, int from, int most) {
        for (int length = 0; length < most; length++) {
            int c = bytes[from + length];
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                return length;
            }
        }
        return most;
    }

    static Appender quoteRune(Appender out, int r, Keep keep) {
        out.put('\'');
        escape(out, Runes.isValid(r) ? r : Unicode.REPLACEMENT_CHAR, '\'', keep);
        out.put('\'');
        return out;
    }

    private static void escape(Appender out, int r, char quote, Keep keep) {
        if (r == quote || r == '\\') {
            out.put('\\');
            out.put(r);
        } else if (isKept(r, keep)) {
            out.putRune(r);
        } else if (ESCAPED.indexOf(r) >= 0) {
            out.putPair('\\', LETTERS.charAt(ESCAPED.indexOf(r)));
        } else if (r <= Unicode.MAX_ASCII) {
            numeric(out, 'x', r, 2);
        } else if (Character.isBmpCodePoint(r)) {
            numeric(out, 'u', r, 4);
        } else {
            numeric(out, 'U', r, 8);
        }
    }

    private static boolean isKept(int r, Keep keep) {
        if (r <= Unicode.MAX_ASCII || keep == Keep.PRINTABLE) {
            return Unicode.isPrint(r);
        }
        return keep == Keep.GRAPHIC && Unicode.isGraphic(r);
    }

    private static void numeric(Appender out, char letter, int value, int digits) {
        out.putPair('\\', letter);
        for (int i = digits - 1; i >= 0; i--) {
            out.put(Character.forDigit(value >> 4 * i & 0xF, 16));
        }
    }

    static boolean canBackquote(GoString s) {
        for (int at = s.offset; at < s.end(); ) {
            int decoded = Runes.first(s.array, at, s.end());
            int r = Runes.rune(decoded);
            if (decoded == Runes.INVALID || r < ' ' && r != '\t' || r == '`' || r == 0x7F || r == 0xFEFF) {
                return false;
            }
            at += Runes.size(decoded);
        }
        return true;
    }

    /** The value of the literal that is all of {@code s}. */
    static Unquoted unquote(GoString s) {
        Appender value = new Appender(s.len);
        return read(s, value) == s.len ? new Unquoted(value.toGoString(), null) : BAD_LITERAL;
    }

    static Unquoted quotedPrefix(GoString s) {
        int length = read(s, new Appender());
        return length >= 0 ? new Unquoted(s.to(length), null) : BAD_LITERAL;
    }

    /** Appends the value of the literal that {@code s} starts with, and returns the literal's length, or -1. */
    private static int read(GoString s, Appender value) {
        int quote = s.len < 2 ? 0 : s.at(0);
        if (quote == '`') {
            for (int at = 1; at < s.len; at++) {
                if (s.at(at) == '`') {
                    return at + 1;
                }
                if (s.at(at) != '\r') {
                    value.put(s.at(at));
                }
            }
        }
        if (quote != '"' && quote != '\'') {
            return -1;
        }
        GoString rest = s.from(1);
        for (int chars = 0; rest.len > 0 && rest.at(0) != quote; chars++) {
            UnquotedChar next = unquoteChar(rest, quote);
            if (next.err() != null || rest.at(0) == '\n' || quote == '\'' && chars > 0) {
                return -1;
            }
            if (next.multibyte()) {
                value.putRune(next.value());
            } else {
                value.put(next.value());
            }
            rest = next.tail();
        }
        return rest.len == 0 ? -1 : s.len - rest.len + 1;
    }

    static UnquotedChar unquoteChar(GoString s, int quote) {
        if (s.len == 0 || s.at(0) == quote && (quote == '"' || quote == '\'')) {
            return BAD_CHAR;
        }
        if (s.at(0) != '\\') {
            int decoded = Runes.first(s.array, s.offset, s.end());
            return new UnquotedChar(
                    Runes.rune(decoded), s.at(0) > Unicode.MAX_ASCII, s.from(Runes.size(decoded)), null);
        }
        int letter = s.len > 1 ? s.at(1) : 0;
        return switch (letter) {
            case 'x' -> number(s, 2, 2, 16);
            case 'u' -> number(s, 2, 4, 16);
            case 'U' -> number(s, 2, 8, 16);
            case '0', '1', '2', '3' -> number(s, 1, 3, 8);
            case '"', '\'' -> letter == quote ? new UnquotedChar(letter, false, s.from(2), null) : BAD_CHAR;
            default -> {
                int known = LETTERS.indexOf(letter);
                yield known >= 0 ? new UnquotedChar(ESCAPED.charAt(known), false, s.from(2), null) : BAD_CHAR;
            }
        };
    }

    private static UnquotedChar number(GoString s, int from, int digits, int base) {
        int value = 0;
        for (int at = from; at < from + digits; at++) {
            if (at >= s.len || Digits.value(s.at(at)) >= base) {
                return BAD_CHAR;
            }
            value = value * base + Digits.value(s.at(at));
        }
        return Runes.isValid(value) ? new UnquotedChar(value, digits >= 4, s.from(from + digits), null) : BAD_CHAR;
    }
}
