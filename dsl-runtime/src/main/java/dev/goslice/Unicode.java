package dev.goslice;

import dev.goslice.internal.text.UnicodeTables;

/**
 * Go's {@code unicode} package. Its tables are Go 1.26's, which are Unicode 15.0, so that the answers are the same on
 * every JDK. A rune is an {@code int}.
 */
public final class Unicode {
    /** The largest code point. */
    public static final int MAX_RUNE = 0x10FFFF;

    /** The character that stands for an invalid code point. */
    public static final int REPLACEMENT_CHAR = 0xFFFD;

    /** The largest ASCII character. */
    public static final int MAX_ASCII = 0x7F;

    private static final int LETTER = 1;
    private static final int UPPER = 1 << 1;
    private static final int LOWER = 1 << 2;
    private static final int TITLE = 1 << 3;
    private static final int DIGIT = 1 << 4;
    private static final int NUMBER = 1 << 5;
    private static final int MARK = 1 << 6;
    private static final int PUNCT = 1 << 7;
    private static final int SYMBOL = 1 << 8;
    private static final int SPACE = 1 << 9;
    private static final int PRINT = 1 << 10;
    private static final int GRAPHIC = 1 << 11;

    private static final int CASE_BIT = 'a' - 'A';

    private Unicode() {}

    /** Whether {@code r} is in category L. */
    public static boolean isLetter(int r) {
        return r <= MAX_ASCII ? between('a', r | CASE_BIT, 'z') : UnicodeTables.has(r, LETTER);
    }

    /** Whether {@code r} is in category Lu. */
    public static boolean isUpper(int r) {
        return r <= MAX_ASCII ? between('A', r, 'Z') : UnicodeTables.has(r, UPPER);
    }

    /** Whether {@code r} is in category Ll. */
    public static boolean isLower(int r) {
        return r <= MAX_ASCII ? between('a', r, 'z') : UnicodeTables.has(r, LOWER);
    }

    /** Whether {@code r} is in category Lt. */
    public static boolean isTitle(int r) {
        return UnicodeTables.has(r, TITLE);
    }

    /** Whether {@code r} is in category Nd. */
    public static boolean isDigit(int r) {
        return r <= MAX_ASCII ? between('0', r, '9') : UnicodeTables.has(r, DIGIT);
    }

    /** Whether {@code r} is in category N. */
    public static boolean isNumber(int r) {
        return UnicodeTables.has(r, NUMBER);
    }

    /** Whether {@code r} is in category M. */
    public static boolean isMark(int r) {
        return UnicodeTables.has(r, MARK);
    }

    /** Whether {@code r} is in category P. */
    public static boolean isPunct(int r) {
        return UnicodeTables.has(r, PUNCT);
    }

    /** Whether {@code r} is in category S. */
    public static boolean isSymbol(int r) {
        return UnicodeTables.has(r, SYMBOL);
    }

    /** Whether {@code r} has the White_Space property. */
    public static boolean isSpace(int r) {
        return r <= MAX_ASCII ? r == ' ' || between('\t', r, '\r') : UnicodeTables.has(r, SPACE);
    }

    /** Whether {@code r} is in category Cc. */
    public static boolean isControl(int r) {
        return Character.isISOControl(r);
    }

    /** Whether {@code r} is the ASCII space or in category L, M, N, P or S. */
    public static boolean isPrint(int r) {
        return r <= MAX_ASCII ? between(' ', r, '~') : UnicodeTables.has(r, PRINT);
    }

    /** Whether {@code r} is in category L, M, N, P, S or Zs. */
    public static boolean isGraphic(int r) {
        return UnicodeTables.has(r, GRAPHIC);
    }

    /** The upper case of {@code r}, or {@code r} if it has none. */
    public static int toUpper(int r) {
        if (r > MAX_ASCII) {
            return UnicodeTables.form(r, UnicodeTables.UPPER_CASE);
        }
        return r ^ caseFlip(r, 'a');
    }

    /** The lower case of {@code r}, or {@code r} if it has none. */
    public static int toLower(int r) {
        if (r > MAX_ASCII) {
            return UnicodeTables.form(r, UnicodeTables.LOWER_CASE);
        }
        return r ^ caseFlip(r, 'A');
    }

    /** The title case of {@code r}, or {@code r} if it has none. */
    public static int toTitle(int r) {
        return r > MAX_ASCII ? UnicodeTables.form(r, UnicodeTables.TITLE_CASE) : toUpper(r);
    }

    /** The next rune that equals {@code r} under simple case folding, going round to the smallest. */
    public static int simpleFold(int r) {
        return UnicodeTables.form(r, UnicodeTables.NEXT_FOLD);
    }

    /** The bit that changes the case of the 26 letters from {@code first}, or 0. A branch would be hard to predict. */
    static int caseFlip(int r, int first) {
        return ~(r - first | first + 25 - r) >> 31 & CASE_BIT;
    }

    private static boolean between(int first, int r, int last) {
        return Integer.compareUnsigned(r - first, last - first) <= 0;
    }
}
