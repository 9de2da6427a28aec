package dev.goslice.benchmarks.translated;

import static dev.goslice.benchmarks.RatioTable.GOSLICE;

import dev.goslice.benchmarks.Commands;
import dev.goslice.benchmarks.RatioTable;
import dev.goslice.benchmarks.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Measures translated packages beside Go on a few of their own benchmarks, taken at even steps through each package's
 * list so that nobody chooses them.
 */
public final class Main {
    private static final int CASES = 4;

    /** A benchmark that takes Go less than this times little but its own loop, and is left out. */
    private static final double EMPTY_LOOP_NANOSECONDS = 2;

    /** How long Go works in the process that is timed as a whole. */
    private static final double PROCESS_NANOSECONDS = 1e9;

    private static final double HEAP_NANOSECONDS = 5e7;

    /** Below this, a JVM's heap holds mostly its classes and the tables that Go keeps in its binary. */
    private static final long LEAST_LIVE_BYTES = 1 << 20;

    private static final int MILLISECONDS = Settings.QUICK ? 150 : 400;
    private static final List<String> WARM = List.of(
            "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch", "-Dturns=3", "-Dgoslice.test.benchmillis=" + MILLISECONDS);
    private static final Pattern TIME =
            Pattern.compile("(?m)^(?:" + Runner.RESULT + ")?(Benchmark[^/\\s]\\S*?)(?:-\\d+)?\\s+\\d+\\s+(\\S+) ns/op");
    private static final Pattern HEAP = Pattern.compile(LiveHeap.RESULT + "(\\d+)");

    private final RatioTable packages = new RatioTable("Package, warm", "ns");
    private final RatioTable processes = new RatioTable("Whole process", "ms");
    private final RatioTable heaps = new RatioTable("Live heap", "MiB");
    private final RatioTable floors = new RatioTable("Against plain Java", "ns");
    private final RatioTable cases = new RatioTable("Benchmark, warm", "ns");

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<Path> folders;
        try (Stream<Path> all = Files.list(Settings.ROOT.resolve("benchmarks/target/translated"))) {
            folders = all.filter(folder -> Files.exists(folder.resolve("origin")))
                    .sorted()
                    .toList();
        }
        Main main = new Main();
        for (Path folder : folders) {
            PortedPackage subject = PortedPackage.in(folder);
            List<String> chosen = Settings.selects(subject.name()) ? choose(subject) : List.of();
            for (int round = 0; round < Settings.ROUNDS && !chosen.isEmpty(); round++) {
                main.measure(subject, chosen);
            }
        }
        List.of(main.packages, main.processes, main.heaps, main.floors, main.cases)
                .forEach(RatioTable::print);
    }

    /** Only a run tells the names of sub-benchmarks, so the list is kept. */
    private static List<String> choose(PortedPackage subject) throws IOException, InterruptedException {
        Path list = subject.folder().resolve("benchmarks");
        if (!Files.exists(list)) {
            Files.write(list, times(subject.go(List.of(), "1x")).keySet());
        }
        List<String> all = Files.readAllLines(list);
        return IntStream.range(0, all.isEmpty() ? 0 : CASES)
                .mapToObj(i -> all.get((2 * i + 1) * all.size() / (2 * CASES)))
                .distinct()
                .toList();
    }

    private void measure(PortedPackage subject, List<String> chosen) throws IOException, InterruptedException {
        Map<String, Double> go = times(subject.go(chosen, MILLISECONDS + "ms"));
        go.values().removeIf(time -> time < EMPTY_LOOP_NANOSECONDS);
        List<String> benchmarks = List.copyOf(go.keySet());
        if (benchmarks.isEmpty()) {
            return;
        }
        Map<String, Double> java = times(subject.java(benchmarks, WARM));
        packages.add(subject.name(), GOSLICE, geometricMean(java));
        packages.add(subject.name(), "Go", geometricMean(go));
        for (String benchmark : benchmarks) {
            String row = subject.name() + " " + benchmark.substring("Benchmark".length());
            double ours = java.getOrDefault(benchmark, Double.NaN);
            double theirs = go.getOrDefault(benchmark, Double.NaN);
            cases.add(row, GOSLICE, ours);
            cases.add(row, "Go", theirs);
            if (benchmark.equals(benchmarks.get(0))) {
                timeProcess(subject, benchmark, count(PROCESS_NANOSECONDS, theirs), row);
            }
            measureHeap(subject, benchmark, count(HEAP_NANOSECONDS, theirs), row);
            if (Floors.covers(subject.name(), benchmark)) {
                floors.add(row, GOSLICE, ours);
                floors.add(row, "Go", theirs);
                times(subject.java(Floors.class.getName(), List.of(benchmark), WARM))
                        .forEach((name, time) -> floors.add(row, "plain Java", time));
            }
        }
    }

    private static long count(double nanoseconds, double each) {
        return (long) Math.ceil(nanoseconds / each);
    }

    private void timeProcess(PortedPackage subject, String benchmark, long count, String row)
            throws IOException, InterruptedException {
        List<String> options = List.of("-Dgoslice.test.benchcount=" + count);
        processes.add(row, GOSLICE, Commands.time(subject.java(List.of(benchmark), options), 0));
        processes.add(row, "Go", Commands.time(subject.go(List.of(benchmark), count + "x"), 0));
    }

    private void measureHeap(PortedPackage subject, String benchmark, long count, String row)
            throws IOException, InterruptedException {
        ProcessBuilder go = subject.go(List.of(benchmark), count + "x");
        go.environment().putAll(Map.of("LIVE_HEAP", "1", "GODEBUG", "gcstoptheworld=2"));
        double theirs = largestHeap(go);
        if (theirs >= LEAST_LIVE_BYTES) {
            List<String> options = Stream.concat(
                            LiveHeap.OPTIONS.stream(), Stream.of("-Dgoslice.test.benchcount=" + count))
                    .toList();
            heaps.add(row, GOSLICE, largestHeap(subject.java(List.of(benchmark), options)) / (1 << 20));
            heaps.add(row, "Go", theirs / (1 << 20));
        }
    }

    private static double largestHeap(ProcessBuilder command) throws IOException, InterruptedException {
        return HEAP.matcher(Commands.output(command, 0))
                .results()
                .mapToDouble(line -> Double.parseDouble(line.group(1)))
                .max()
                .orElse(0);
    }

    private static double geometricMean(Map<String, Double> times) {
        return Math.exp(times.values().stream().mapToDouble(Math::log).average().orElseThrow());
    }

    private static Map<String, Double> times(ProcessBuilder command) throws IOException, InterruptedException {
        Map<String, Double> times = new LinkedHashMap<>();
        TIME.matcher(Commands.output(command, 0))
                .results()
                .forEach(line -> times.put(line.group(1), Double.valueOf(line.group(2))));
        return times;
    }
}
