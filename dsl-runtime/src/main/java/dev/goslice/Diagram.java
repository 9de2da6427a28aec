package dev.goslice;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * Draws slices over their arrays. {@code #} marks a slice's elements and {@code .} its spare capacity.
 *
 * <pre>{@code
 * System.out.print(new Diagram().add("base", base).add("left", left));
 *
 * [4]int  0 1 2 3
 * values  1 2 3 20
 * base    ######..  len 3, cap 4
 * left    ########  len 4, cap 4
 * base[0:3] is left[0:3]
 * an append to base overwrites left[3]
 * }</pre>
 *
 * <p>A diagram shares the arrays, and shows them as they are when it is turned into text.
 */
public final class Diagram {
    /** Long stretches in which no slice starts or ends keep only this many elements at each end. */
    private static final int CONTEXT = 4;

    private static final int MAX_CELL = 16;
    private static final int GAP = -1;

    private final List<Row> rows = new ArrayList<>();

    private record Row(String name, GoSlice<?> slice) {
        int start() {
            return slice.offset;
        }

        int end() {
            return slice.offset + slice.len;
        }

        int limit() {
            return slice.offset + slice.cap;
        }

        String range(int from, int to) {
            return name + "[" + (from - start()) + ":" + (to - start()) + "]";
        }

        String measures() {
            return slice.isNil() ? "nil" : "len " + slice.len + ", cap " + slice.cap;
        }
    }

    /** An empty diagram. */
    public Diagram() {}

    /** Draws the slices now, calling them s0, s1 and so on. */
    @CheckReturnValue
    public static String draw(GoSlice<?>... slices) {
        Diagram diagram = new Diagram();
        for (int i = 0; i < slices.length; i++) {
            diagram.add("s" + i, slices[i]);
        }
        return diagram.toString();
    }

    /** Adds a slice, whose array this diagram then shares, and returns this diagram. */
    public Diagram add(String name, GoSlice<?> slice) {
        rows.add(new Row(Misuse.notNull(name, "a name"), Misuse.notNull(slice, "a slice")));
        return this;
    }

    /** The drawing: one block of lines for each array. */
    @Override
    public String toString() {
        List<String> blocks = new ArrayList<>();
        List<Row> waiting = new ArrayList<>(rows);
        while (!waiting.isEmpty()) {
            Row first = waiting.remove(0);
            if (first.slice.cap == 0) {
                blocks.add(first.name + "  " + first.measures() + "\n");
                continue;
            }
            List<Row> sharing = new ArrayList<>(List.of(first));
            sharing.addAll(waiting.stream()
                    .filter(row -> row.slice.storage() == first.slice.storage())
                    .toList());
            waiting.removeIf(row -> row.slice.storage() == first.slice.storage());
            blocks.add(picture(sharing) + overlaps(sharing));
        }
        return String.join("\n", blocks);
    }

    private static String picture(List<Row> sharing) {
        GoSlice<?> whole = sharing.get(0).slice.header();
        whole.offset = 0;
        whole.len = Array.getLength(whole.storage());
        List<String> labels = new ArrayList<>(List.of("[" + whole.len + "]" + whole.type, "values"));
        sharing.forEach(row -> labels.add(row.name));
        int margin = labels.stream().mapToInt(String::length).max().orElseThrow() + 2;
        List<StringBuilder> lines = labels.stream()
                .map(label -> new StringBuilder(pad(label, margin)))
                .toList();

        List<Integer> columns = columns(sharing, whole.len);
        for (int i = 0; i < columns.size(); i++) {
            boolean gap = columns.get(i) == GAP;
            int at = gap ? columns.get(i - 1) : columns.get(i);
            String index = gap ? "~" : Integer.toString(at);
            String value = gap ? "~" : cell(whole, at);
            int width = Math.max(index.length(), value.length()) + (i < columns.size() - 1 ? 1 : 0);
            lines.get(0).append(pad(index, width));
            lines.get(1).append(pad(value, width));
            for (int r = 0; r < sharing.size(); r++) {
                Row row = sharing.get(r);
                lines.get(2 + r)
                        .append((at < row.start() || at >= row.limit() ? " " : at < row.end() ? "#" : ".")
                                .repeat(width));
            }
        }

        StringBuilder text = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).toString();
            text.append(
                            i < 2
                                    ? line.stripTrailing()
                                    : line + "  " + sharing.get(i - 2).measures())
                    .append('\n');
        }
        return text.toString();
    }

    /** The array indices to show, with GAP for each stretch that is left out. */
    private static List<Integer> columns(List<Row> sharing, int length) {
        TreeSet<Integer> edges = new TreeSet<>(List.of(0, length));
        sharing.forEach(row -> edges.addAll(List.of(row.start(), row.end(), row.limit())));
        List<Integer> columns = new ArrayList<>();
        for (int from : edges.headSet(length)) {
            int to = edges.higher(from);
            for (int at = from; at < to; at++) {
                if (at == from + CONTEXT && to - from > 3 * CONTEXT) {
                    columns.add(GAP);
                    at = to - CONTEXT;
                }
                columns.add(at);
            }
        }
        return columns;
    }

    private static String cell(GoSlice<?> whole, int at) {
        String alone = whole.view(at, at + 1, at + 1).toString();
        String value = alone.substring(1, alone.length() - 1).replaceAll("\\p{Cntrl}", "?");
        value = whole.type.kind == GoType.Kind.STRING ? '"' + value + '"' : value;
        return value.codePointCount(0, value.length()) <= MAX_CELL
                ? value
                : value.substring(0, value.offsetByCodePoints(0, MAX_CELL - 1)) + "~";
    }

    private static String overlaps(List<Row> sharing) {
        StringBuilder shared = new StringBuilder();
        StringBuilder hazards = new StringBuilder();
        for (int i = 0; i < sharing.size(); i++) {
            for (int j = 0; j < sharing.size(); j++) {
                Row a = sharing.get(i);
                Row b = sharing.get(j);
                int from = Math.max(a.start(), b.start());
                int to = Math.min(a.end(), b.end());
                if (i < j && from < to) {
                    shared.append(a.range(from, to) + " is " + b.range(from, to) + "\n");
                }
                if (a.end() < a.limit() && b.start() <= a.end() && a.end() < b.end()) {
                    hazards.append(
                            "an append to " + a.name + " overwrites " + b.name + "[" + (a.end() - b.start()) + "]\n");
                }
            }
        }
        return shared.append(hazards).toString();
    }

    private static String pad(String text, int width) {
        return text + " ".repeat(width - text.length());
    }
}
