package dev.goslice.cli.fix;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** Puts text in the place of the chars from {@code start} up to {@code end}. */
public record TextEdit(int start, int end, String text) {
    /** Applies edits that are in order and do not overlap. */
    static String apply(String original, List<TextEdit> edits) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (TextEdit edit : edits) {
            result.append(original, copied, edit.start).append(edit.text);
            copied = edit.end;
        }
        return result.append(original, copied, original.length()).toString();
    }

    /** Takes an offset in the edited text back to the original. New text goes back to where its edit starts. */
    static IntUnaryOperator offsetsBefore(List<TextEdit> edits) {
        NavigableMap<Integer, TextEdit> byNewStart = new TreeMap<>();
        int growth = 0;
        for (TextEdit edit : edits) {
            byNewStart.put(edit.start + growth, edit);
            growth += edit.text.length() - (edit.end - edit.start);
        }
        return offset -> {
            var last = byNewStart.floorEntry(offset);
            if (last == null) {
                return offset;
            }
            int pastNewText = offset - last.getKey() - last.getValue().text.length();
            return pastNewText < 0 ? last.getValue().start : last.getValue().end + pastNewText;
        };
    }
}
