package dev.goslice.benchmarks.scaling;

import dev.goslice.benchmarks.ManyTypes;
import dev.goslice.benchmarks.RatioTable;
import dev.goslice.benchmarks.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Costs per unit at the usual size and at ten times it, in turns. A ratio of 1 is linear growth. */
public final class Main {
    private static final String USUAL = "the usual size";
    private static final String TENFOLD = "ten times the size";
    private static final int WARM_UP = Settings.QUICK ? 1 : 3;
    private static final int ROUNDS = Settings.QUICK ? 1 : 7;
    private static final int USUAL_ELEMENTS = 10_000;
    private static final int ELEMENTS_PER_SAMPLE = 2_000_000;

    /** Keeps the JIT from dropping a job. */
    private static volatile long result;

    private Main() {}

    public static void main(String[] args) throws IOException {
        library();
        builds();
    }

    private static void library() {
        ManyTypes.use();
        RatioTable time = table("Library: time per element", "ns");
        RatioTable memory = table("Library: allocation per element", "B");
        for (Operation operation : Operation.ALL) {
            String row = "%,d elements: %s".formatted(USUAL_ELEMENTS, operation.name());
            for (int round = -WARM_UP; round < ROUNDS && Settings.selects(row); round++) {
                for (int factor : List.of(1, 10)) {
                    Cost cost = Cost.perUnit(ELEMENTS_PER_SAMPLE, () -> repeat(operation, USUAL_ELEMENTS * factor));
                    if (round >= 0) {
                        time.add(row, column(factor), cost.nanoseconds());
                        memory.add(row, column(factor), cost.bytes());
                    }
                }
            }
        }
        time.print();
        memory.print();
    }

    private static void repeat(Operation operation, int size) {
        for (int done = 0; done < ELEMENTS_PER_SAMPLE; done += size) {
            result = operation.job().applyAsLong(size);
        }
    }

    /** The shapes take turns too, so that the JIT has seen all of them before any is measured. */
    private static void builds() throws IOException {
        Path folder = Settings.ROOT.resolve("benchmarks/target/scaling");
        WarmJavac javac = new WarmJavac(folder.resolve("classes"));
        RatioTable time = table("Build: time per unit", "us");
        RatioTable memory = table("Build: allocation per unit", "kB");
        for (int round = -WARM_UP; round < ROUNDS; round++) {
            for (Shape shape : Shape.values()) {
                String row = "%,d %s: ".formatted(shape.usual, shape.units);
                for (int factor : Settings.selects(row) ? List.of(1, 10) : List.<Integer>of()) {
                    int size = shape.usual * factor;
                    List<Path> sources = shape.write(folder.resolve("sources"), size);
                    Cost ours = Cost.perUnit(size, () -> javac.withGoslice(sources));
                    Cost plain = Cost.perUnit(size, () -> javac.alone(sources));
                    if (round >= 0) {
                        time.add(row + "with goslice", column(factor), ours.nanoseconds() / 1000);
                        time.add(row + "javac alone", column(factor), plain.nanoseconds() / 1000);
                        memory.add(row + "added by goslice", column(factor), (ours.bytes() - plain.bytes()) / 1000);
                        memory.add(row + "javac alone", column(factor), plain.bytes() / 1000);
                    }
                }
            }
        }
        time.print();
        memory.print();
    }

    private static RatioTable table(String title, String unit) {
        return new RatioTable(title, unit, TENFOLD);
    }

    private static String column(int factor) {
        return factor == 1 ? USUAL : TENFOLD;
    }
}
