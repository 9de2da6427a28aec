package dev.goslice;

import dev.goslice.Quoting.Keep;
import dev.goslice.internal.text.Digits;
import dev.goslice.internal.text.Runes;

/**
 * The flags, width and precision of one directive such as {@code %-8.2f}, and how they lay out a number, a boolean or a
 * string.
 */
final class Directive {
    /** A width or precision that was not given. */
    static final int ABSENT = -1;

    private static final int FLOAT_PRECISION = 6;

    final Appender out;

    boolean left;
    boolean zero;
    boolean plus;
    boolean space;
    boolean sharp;

    /** The {@code +} of {@code %+v}, which asks for field names and not for signs. */
    boolean named;

    /** The {@code #} of {@code %#v}. */
    boolean goSyntax;

    int width = ABSENT;
    int precision = ABSENT;

    Directive(Appender out) {
        this.out = out;
    }

    void clear() {
        left = false;
        zero = false;
        plus = false;
        space = false;
        sharp = false;
        named = false;
        goSyntax = false;
        width = ABSENT;
        precision = ABSENT;
    }

    /** Writes text that is padded to the width but not cut to the precision. */
    void word(String text) {
        int start = out.len();
        out.put(text);
        pad(start, zero);
    }

    /** Returns false, having written nothing, if the verb does not apply; so do the methods below. */
    boolean integer(long value, boolean signed, int verb) {
        int start = out.len();
        int r = value >= 0 && value <= Unicode.MAX_RUNE ? (int) value : Unicode.REPLACEMENT_CHAR;
        switch (verb) {
            case 'v' -> number(value, signed, goSyntax && !signed ? 'x' : 'd', goSyntax);
            case 'd', 'b', 'o', 'O', 'x', 'X' -> number(value, signed, verb, sharp);
            case 'c' -> out.putRune(r);
            case 'q' -> Quoting.quoteRune(out, r, plus ? Keep.NONE : Keep.PRINTABLE);
            case 'U' -> codePoint(value);
            default -> {
                return false;
            }
        }
        pad(start, zero && (verb == 'c' || verb == 'q'));
        return true;
    }

    void address(long value) {
        int start = out.len();
        number(value, false, 'x', !sharp);
        pad(start, false);
    }

    private void number(long value, boolean signed, int verb, boolean prefixed) {
        if (precision == 0 && value == 0) {
            return;
        }
        boolean negative = signed && value < 0;
        long magnitude = negative ? -value : value;
        int start = out.len();
        sign(negative);
        int least = precision == ABSENT && zero && !left ? width - (out.len() - start) : precision;
        int base = verb == 'd' ? 10 : verb == 'b' ? 2 : verb == 'o' || verb == 'O' ? 8 : 16;
        if (verb == 'O') {
            out.put("0o");
        }
        if (prefixed && base == 8) {
            least = Math.max(least, magnitude == 0 ? 1 : Digits.count(magnitude, base) + 1);
        } else if (prefixed && base != 10) {
            out.putPair('0', verb);
        }
        out.putDigits(magnitude, base, least);
        if (verb == 'X') {
            toUpper(start);
        }
    }

    private void sign(boolean negative) {
        if (negative || plus || space) {
            out.put(negative ? '-' : plus ? '+' : ' ');
        }
    }

    private void codePoint(long value) {
        int start = out.len();
        out.put("U+");
        out.putDigits(value, 16, Math.max(precision, 4));
        toUpper(start);
        if (sharp && value == (int) value && Unicode.isPrint((int) value)) {
            out.put(" '");
            out.putRune((int) value);
            out.put('\'');
        }
    }

    boolean floating(double value, int size, int verb) {
        if ("vbeEfFgGxX".indexOf(verb) < 0) {
            return false;
        }
        int format = verb == 'v' ? 'g' : verb == 'F' ? 'f' : verb;
        boolean fixed = format == 'f' || format == 'e' || format == 'E';
        int start = out.len();
        if (!Double.isFinite(value)) {
            sign(value < 0);
            if (value > 0 && out.len() == start) {
                out.put('+');
            }
            out.put(Double.isNaN(value) ? "NaN" : "Inf");
            pad(start, false);
            return true;
        }
        sign(Double.doubleToRawLongBits(value) < 0);
        int digits = out.len();
        FloatFormat.append(
                out, Math.abs(value), format, precision == ABSENT && fixed ? FLOAT_PRECISION : precision, size);
        if (sharp && format != 'b') {
            keepPointAndZeros(digits, format);
        }
        if (zero && !left) {
            out.insert(digits, '0', width - (out.len() - start));
        }
        pad(start, false);
        return true;
    }

    /**
     * Applies the {@code #} flag: always writes a decimal point, and restores the trailing zeros that a format dropped.
     */
    private void keepPointAndZeros(int start, int format) {
        int missing =
                format == 'g' || format == 'G' || format == 'x' ? precision == ABSENT ? FLOAT_PRECISION : precision : 0;
        String exponentLetters = format == 'x' || format == 'X' ? "pP" : "eE";
        boolean point = false;
        boolean significant = false;
        int end = start;
        for (; end < out.len() && exponentLetters.indexOf(out.at(end)) < 0; end++) {
            if (out.at(end) == '.') {
                point = true;
            } else if (significant || out.at(end) != '0') {
                significant = true;
                missing--;
            }
        }
        out.insert(end, '0', significant || point ? missing : missing - 1);
        out.insert(end, '.', point ? 0 : 1);
    }

    boolean string(GoString s, int verb) {
        int start = out.len();
        if (verb == 's' || verb == 'v' && !goSyntax) {
            out.put(truncated(s));
        } else if (verb == 'q' || verb == 'v') {
            quoted(truncated(s));
        } else if (verb == 'x' || verb == 'X') {
            hexadecimal(precision == ABSENT ? s : s.to(Math.min(precision, s.len)), verb);
        } else {
            return false;
        }
        pad(start, zero);
        return true;
    }

    private GoString truncated(GoString s) {
        if (precision == ABSENT || precision >= s.len) {
            return s;
        }
        int end = 0;
        for (int runes = 0; runes < precision && end < s.len; runes++) {
            end += s.runeSizeAt(end);
        }
        return s.to(end);
    }

    private void quoted(GoString s) {
        if (sharp && Quoting.canBackquote(s)) {
            out.put('`');
            out.put(s);
            out.put('`');
        } else {
            out.ensure(s.len); // quoting would make only just enough room, again for each string
            Quoting.quote(out, s, plus ? Keep.NONE : Keep.PRINTABLE);
        }
    }

    private void hexadecimal(GoString s, int verb) {
        int start = out.len();
        for (int i = 0; i < s.len; i++) {
            if (space && i > 0) {
                out.put(' ');
            }
            if (sharp && (space || i == 0)) {
                out.put("0x");
            }
            out.putDigits(s.at(i), 16, 2);
        }
        if (verb == 'X') {
            toUpper(start);
        }
    }

    private void toUpper(int start) {
        for (int at = out.start + start; at < out.end; at++) {
            out.array[at] = (byte) Unicode.toUpper(out.array[at]);
        }
    }

    /** Widens what has been written since {@code start}. The width counts runes. */
    private void pad(int start, boolean zeros) {
        if (width > 0) {
            int missing = width - Runes.count(out.array, out.start + start, out.end);
            out.insert(left ? out.len() : start, zeros && !left ? '0' : ' ', missing);
        }
    }
}
