package dev.goslice.cli.growth;

import dev.goslice.cli.source.InputException;
import dev.goslice.internal.Toolchain;
import java.util.ArrayList;
import java.util.List;

/** One append, followed through the runtime's own steps, with a column for each run of versions that agree. */
public record GrowthTable(ElementType element, int wordSize, long len, long cap, long added) {
    private static final List<String> STEPS =
            List.of("formula", "wanted cap", "bytes", "malloc header", "block", "usable bytes", "new cap");
    private static final int FRAME_BUFFER = 32;

    private record Column(int firstVersion, int lastVersion, List<String> cells) {
        String heading() {
            return "Go 1." + firstVersion + (lastVersion == firstVersion ? "" : "-1." + lastVersion);
        }
    }

    public GrowthTable {
        if (len < 0 || added < 0 || len > cap) {
            throw new InputException("a slice needs 0 <= LEN <= CAP, and ADDED cannot be negative");
        }
        if (cap > Integer.MAX_VALUE || added > Integer.MAX_VALUE - len) {
            throw new InputException("a slice in a JVM holds at most " + Integer.MAX_VALUE + " elements");
        }
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("len %s + %s = %s, cap %s; an element has %s byte%s and %s"
                .formatted(
                        len,
                        added,
                        len + added,
                        cap,
                        element.size(),
                        element.size() == 1 ? "" : "s",
                        element.hasPointers() ? "holds pointers" : "no pointers"));
        if (len + added <= cap) {
            lines.add(
                    "The elements fit: append writes into the same array, and cap stays " + cap + " in every version.");
        } else if (element.size() == 0) {
            lines.add("The elements take no room, so the new cap is " + (len + added) + " in every version.");
        } else {
            lines.add("");
            lines.addAll(layOut(columns()));
            if (len == 0 && added * element.size() <= FRAME_BUFFER) {
                lines.add("");
                lines.add("That is growth on the heap. From Go 1.25 a first append can get a buffer of " + FRAME_BUFFER
                        + " bytes in the frame instead;");
                lines.add("'goslice explain FILE' shows where it does.");
            }
        }
        return lines;
    }

    private List<Column> columns() {
        List<Column> columns = new ArrayList<>();
        for (int version = Toolchain.OLDEST; version <= Toolchain.NEWEST; version++) {
            List<String> cells = steps(new Toolchain(version, wordSize));
            boolean same = !columns.isEmpty()
                    && columns.get(columns.size() - 1).cells().equals(cells);
            int first = same ? columns.remove(columns.size() - 1).firstVersion() : version;
            columns.add(new Column(first, version, cells));
        }
        return columns;
    }

    private List<String> steps(Toolchain go) {
        long wanted = go.wanted(len, cap, len + added);
        if (wanted > go.maxAllocation() / element.size()) {
            return List.of(formula(go), String.valueOf(wanted), "too many", "", "", "", "panic");
        }
        long bytes = wanted * element.size();
        int header = go.headerBytes(bytes, element.hasPointers());
        long usable = go.roundUp(bytes, element.hasPointers());
        return List.of(
                formula(go),
                String.valueOf(wanted),
                String.valueOf(bytes),
                String.valueOf(header),
                go.takesPages(bytes) ? usable / Toolchain.PAGE + " pages of 8 KiB" : "size class " + (usable + header),
                String.valueOf(usable),
                String.valueOf(usable / element.size()));
    }

    private String formula(Toolchain go) {
        if (len + added > 2 * cap) {
            return "new len (> 2 * cap)";
        }
        if (go.doubles(len, cap)) {
            return "2 * cap";
        }
        return go.minor() >= 18 ? "cap += (cap + " + 3 * go.threshold() + ") / 4" : "cap += cap / 4";
    }

    private static List<String> layOut(List<Column> columns) {
        List<StringBuilder> rows = new ArrayList<>();
        rows.add(new StringBuilder());
        STEPS.forEach(step -> rows.add(new StringBuilder(step)));
        for (Column column : columns) {
            int start = rows.stream().mapToInt(StringBuilder::length).max().orElseThrow() + 3;
            for (int i = 0; i < rows.size(); i++) {
                StringBuilder row = rows.get(i);
                row.append(" ".repeat(start - row.length()))
                        .append(i == 0 ? column.heading() : column.cells().get(i - 1));
            }
        }
        return rows.stream().map(row -> row.toString().stripTrailing()).toList();
    }
}
