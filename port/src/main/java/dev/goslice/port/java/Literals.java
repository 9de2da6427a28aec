package dev.goslice.port.java;

import dev.goslice.port.go.Range;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Writes literals and comments, escaping whatever javac would misread in them. */
public final class Literals {
    private Literals() {}

    /** The text that a Go string's bytes spell, unless they are not UTF-8. */
    public static Optional<String> decode(String bytes) {
        String text = new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1).equals(bytes)
                ? Optional.of(text)
                : Optional.empty();
    }

    public static String string(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.chars().forEach(c -> out.append(c == '\'' ? "'" : escape((char) c)));
        return out.append('"').toString();
    }

    /** A literal whose chars each stand for a byte. */
    public static String bytes(String bytes) {
        StringBuilder out = new StringBuilder("\"");
        bytes.chars().forEach(c -> out.append(c > '~' ? octal(c) : escape((char) c)));
        return out.append('"').toString();
    }

    public static Code character(char c) {
        return Code.of("'" + (c == '"' ? "\"" : escape(c)) + "'", JavaType.CHAR)
                .in(Range.exactly(c))
                .with(Code.STABLE);
    }

    private static String escape(char c) {
        int known = "\n\t\r\b\f\\\"'".indexOf(c);
        if (known >= 0) {
            return "\\" + "ntrbf\\\"'".charAt(known);
        }
        if (c < ' ' || c == 0x7F) {
            return octal(c);
        }
        // Letters stay as they are. Which chars are letters must not depend on the JDK, so only old ranges count.
        boolean plain = c < 0x7F
                || c >= 0xC0 && c < 0x250
                || c >= 0x3B1 && c <= 0x3C9
                || c >= 0x400 && c < 0x460
                || c >= 0x3041 && c <= 0x3096
                || c >= 0x30A1 && c <= 0x30FA
                || c >= 0x4E00 && c <= 0x9FA5;
        return plain ? String.valueOf(c) : "\\u" + String.format("%04x", (int) c);
    }

    private static String octal(int c) {
        return String.format("\\%03o", c);
    }

    public static Code integer(long value) {
        return integer(value, Long.toString(value));
    }

    /** An integer with the digits that it was written with. */
    public static Code integer(long value, String digits) {
        boolean small = value == (int) value && (value >= 0 || digits.startsWith("-"));
        return Code.of(
                        small ? digits : digits + "L",
                        digits.startsWith("-") ? Code.UNARY : Code.PRIMARY,
                        small ? JavaType.INT : JavaType.LONG)
                .in(Range.exactly(value))
                .with(Code.STABLE);
    }

    public static Code hex(long value) {
        return integer(value, String.format("0x%X", value));
    }

    public static Code bool(boolean value) {
        return Code.of(Boolean.toString(value), JavaType.BOOLEAN).with(Code.STABLE);
    }

    /**
     * Escapes the text of a {@code //} comment. javac would read a backslash before a u as a Unicode escape, and a
     * third slash as Javadoc.
     */
    public static String commentLine(String line) {
        return line.replaceAll("[\\x00-\\x08\\x0A-\\x1F]", "")
                .replaceAll("(?<!\\\\)((?:\\\\\\\\)*)\\\\u", "$1\\\\\\\\u")
                .replaceFirst("^/", " /")
                .stripTrailing();
    }

    /** Escapes one line of a Javadoc comment, so that Go's text can neither start a tag nor end the comment. */
    public static String javadocLine(String line) {
        return commentLine(line).replace("*/", "*&#47;").replaceAll("(?<!\\w)@", "&#64;");
    }
}
