package dev.goslice.benchmarks.editor;

import dev.goslice.benchmarks.CodeBase;
import dev.goslice.benchmarks.Commands;
import dev.goslice.benchmarks.RatioTable;
import dev.goslice.benchmarks.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Edits one file of 1,000 lines in a workspace of 100, adding and removing a bug that crosses into the other files. */
public final class Main {
    private static final int FILES = 100;
    private static final int WARM_UP = 20;
    private static final int EDITS = Settings.QUICK ? 100 : 1000;

    private Main() {}

    public static void main(String[] args) throws Exception {
        Path folder = Settings.ROOT.resolve("benchmarks/target/editor");
        Path file = CodeBase.write(folder, FILES).get(FILES / 2);
        String text = Files.readString(file);
        double check = Commands.time(Commands.of(Commands.GOSLICE, "check", folder), 0);

        List<Double> delays = new ArrayList<>();
        List<Double> heaps = new ArrayList<>();
        double first;
        try (Session session = new Session(folder, file)) {
            first = session.edit(text, 0);
            for (int i = -WARM_UP; i < EDITS; i++) {
                boolean buggy = i % 2 == 0;
                double delay = session.edit(edited(text, i, buggy), buggy ? 1 : 0);
                if (i >= 0) {
                    delays.add(delay);
                }
                if (i == -1 || i == EDITS / 2 || i == EDITS - 1) {
                    heaps.add(session.liveHeap());
                }
            }
        }

        delays.sort(null);
        RatioTable table = new RatioTable("Diagnostics in 100,000 lines", "ms");
        table.add("after an edit, median", RatioTable.GOSLICE, delays.get(EDITS / 2));
        table.add("after an edit, median", "goslice check", check);
        table.add("after an edit, 95th percentile", RatioTable.GOSLICE, delays.get(EDITS * 95 / 100));
        table.add("after an edit, 95th percentile", "goslice check", check);
        table.add("after the server's start", RatioTable.GOSLICE, first);
        table.print();

        RatioTable memory = new RatioTable("The server's live heap", "MiB");
        for (int half = 1; half <= 2; half++) {
            String row = "after " + half * EDITS / 2 + " edits";
            memory.add(row, RatioTable.GOSLICE, heaps.get(half));
            memory.add(row, "before them", heaps.get(0));
        }
        memory.print();
    }

    /** Each edit brings in a name that the server has not seen. */
    private static String edited(String text, int edit, boolean buggy) {
        return text.substring(0, text.lastIndexOf('}')) + """
                    static void fork%s() {
                        LongSlice base = make(INT, 0, 4);
                        LongSlice one = Unit0.with(base, 1);
                        LongSlice two = with(%s, 2);
                        println(one, two);
                    }
                }
                """.formatted(edit + WARM_UP, buggy ? "base" : "one");
    }
}
