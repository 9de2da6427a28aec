package dev.goslice.cli.source;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Converts between offsets and positions. Lines and columns count from 0, and columns count UTF-16 units. */
public final class Lines {
    private final String text;
    private final int[] starts;

    /** Counts as people see a file, in which a byte order mark takes no column. */
    public Lines(String text) {
        this(text, text.startsWith(SourceFile.BYTE_ORDER_MARK) ? 1 : 0);
    }

    /** Counts a byte order mark as a column, as an editor does when it has kept the mark in its text. */
    public static Lines countingMark(String text) {
        return new Lines(text, 0);
    }

    private Lines(String text, int firstOffset) {
        this.text = text;
        IntStream.Builder found = IntStream.builder();
        found.add(firstOffset);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r' && !text.startsWith("\n", i + 1)) {
                found.add(i + 1);
            }
        }
        starts = found.build().toArray();
    }

    public int line(int offset) {
        int index = Arrays.binarySearch(starts, offset);
        return index >= 0 ? index : Math.max(0, -index - 2);
    }

    public int column(int offset) {
        return Math.max(0, offset - start(line(offset)));
    }

    /** The offset of a position. A position beyond the end of its line, or of the text, gives that end. */
    public int offset(int line, int column) {
        return line >= starts.length ? text.length() : start(line) + Math.min(column, end(line) - start(line));
    }

    public int start(int line) {
        return starts[line];
    }

    /** The offset of the line's terminator, or of the end of the text. */
    public int end(int line) {
        if (line + 1 == starts.length) {
            return text.length();
        }
        int next = starts[line + 1];
        return text.startsWith("\r\n", next - 2) ? next - 2 : next - 1;
    }

    /** The terminator that a new line next to this one should get. */
    public String terminator(int line) {
        int model = Math.min(line, starts.length - 2);
        return model < 0 ? "\n" : text.substring(end(model), starts[model + 1]);
    }

    /** The white space with which the line begins. */
    public String indent(int line) {
        String content = text.substring(start(line), end(line));
        return content.substring(0, content.length() - content.stripLeading().length());
    }
}
