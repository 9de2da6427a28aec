package dev.goslice.port.java;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Control characters that stand in Java text for what is settled only when its file is written: imports, indentation
 * and the Go line that code came from. Text from the Go source never holds one, because it is escaped.
 */
public final class Marks {
    static final char CLASS = '\u0001';
    static final char STATIC_METHOD = '\u0002';
    static final char STATIC_FIELD = '\u0003';
    static final char ORIGIN = '\u0004';
    static final char END = '\u0005';
    static final char INDENT = '\u0006';
    static final char OUTDENT = '\u0007';

    private static final Pattern ORIGINS = Pattern.compile(ORIGIN + "[^" + END + "]*" + END);

    private Marks() {}

    /** Indents each line that begins within the text. */
    public static String indented(String text) {
        return INDENT + text + OUTDENT;
    }

    /** Indents twice, as the later lines of one statement are. */
    public static String continued(String text) {
        return text.indexOf('\n') < 0 ? text : beginContinued() + text + endContinued();
    }

    public static String beginContinued() {
        return "" + INDENT + INDENT;
    }

    public static String endContinued() {
        return "" + OUTDENT + OUTDENT;
    }

    /** Whether a list's first element is on a line of its own. */
    public static boolean startsLine(String list) {
        return list.startsWith(beginContinued());
    }

    /** Braces around lines that each begin with a line break. */
    public static String block(String lines) {
        return lines.isEmpty() ? "{}" : "{" + indented(lines) + "\n}";
    }

    /** The lines of a block, without their origins. */
    public static List<String> lines(String block) {
        return block.isEmpty()
                ? List.of()
                : List.of(ORIGINS.matcher(block.substring(1)).replaceAll("").split("\n", -1));
    }

    /** Says that the code from here on was translated from that line of the numbered Go file. */
    public static String origin(int file, int line) {
        return "" + ORIGIN + file + ':' + line + END;
    }
}
