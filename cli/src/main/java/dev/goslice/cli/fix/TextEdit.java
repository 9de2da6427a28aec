package dev.goslice.cli.fix;

import java.util.List;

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
}
