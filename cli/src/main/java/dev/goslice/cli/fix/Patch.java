package dev.goslice.cli.fix;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects text edits, and orders those that meet at one offset so that what they add nests as the code does. */
final class Patch {
    /** Closing text comes first, innermost first; then opening text, outermost first; then a replacement. */
    private record Ranked(TextEdit edit, long rank) {}

    private final List<Ranked> edits = new ArrayList<>();

    void surround(int start, int end, String opening, String closing) {
        edits.add(new Ranked(new TextEdit(start, start, opening), start - end));
        edits.add(new Ranked(new TextEdit(end, end, closing), Long.MIN_VALUE + (end - start)));
    }

    void add(TextEdit edit) {
        edits.add(new Ranked(edit, edit.start() == edit.end() ? Integer.MIN_VALUE : 0));
    }

    void replace(int start, int end, String text) {
        add(new TextEdit(start, end, text));
    }

    /** The edits in order, with those that touch joined into one. */
    List<TextEdit> edits() throws NotApplicableException {
        edits.sort(Comparator.comparingInt((Ranked ranked) -> ranked.edit().start())
                .thenComparingLong(Ranked::rank));
        List<TextEdit> joined = new ArrayList<>();
        int reached = -1;
        for (Ranked ranked : edits) {
            TextEdit edit = ranked.edit();
            NotApplicableException.require(edit.start() >= reached);
            if (edit.start() == reached) {
                TextEdit previous = joined.remove(joined.size() - 1);
                edit = new TextEdit(previous.start(), edit.end(), previous.text() + edit.text());
            }
            joined.add(edit);
            reached = edit.end();
        }
        joined.removeIf(edit -> edit.start() == edit.end() && edit.text().isEmpty());
        return joined;
    }
}
