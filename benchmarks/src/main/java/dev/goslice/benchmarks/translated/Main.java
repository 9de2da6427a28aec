package dev.goslice.benchmarks.translated;

import dev.goslice.benchmarks.Commands;
import dev.goslice.benchmarks.RatioTable;
import dev.goslice.benchmarks.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times translated packages beside Go on a few of their own benchmarks, taken at even steps through each package's
 * list so that nobody chooses them. A package's figure is their geometric mean.
 */
public final class Main {
    private static final int CASES = 4;

    /** A benchmark that takes Go less than this times little but its own loop, and is left out. */
    private static final double EMPTY_LOOP_NANOSECONDS = 2;

    private static final int MILLISECONDS = Settings.QUICK ? 150 : 400;
    private static final Pattern LINE =
            Pattern.compile("(?m)^(?:" + Runner.RESULT + ")?(Benchmark[^/\\s]\\S*?)(?:-\\d+)?\\s+\\d+\\s+(\\S+) ns/op");

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        RatioTable packages = new RatioTable("Package, warm", "ns");
        RatioTable cases = new RatioTable("Benchmark, warm", "ns");
        List<Path> folders;
        try (Stream<Path> all = Files.list(Settings.ROOT.resolve("benchmarks/target/translated"))) {
            folders = all.filter(folder -> Files.exists(folder.resolve("origin")))
                    .sorted()
                    .toList();
        }
        for (Path folder : folders) {
            List<String> origin = Files.readAllLines(folder.resolve("origin"));
            String name = origin.get(0).replace("github.com/", "");
            Path home = Path.of(origin.get(1));
            if (!Settings.selects(name)) {
                continue;
            }
            List<String> chosen = choose(folder, home);
            for (int round = 0; round < Settings.ROUNDS && !chosen.isEmpty(); round++) {
                Map<String, Double> go = go(folder, home, chosen);
                go.values().removeIf(time -> time < EMPTY_LOOP_NANOSECONDS);
                if (!go.isEmpty()) {
                    add(name, RatioTable.GOSLICE, java(folder, home, List.copyOf(go.keySet())), packages, cases);
                    add(name, "Go", go, packages, cases);
                }
            }
        }
        packages.print();
        cases.print();
    }

    private static void add(
            String name, String contender, Map<String, Double> times, RatioTable packages, RatioTable cases) {
        times.forEach((benchmark, time) ->
                cases.add(name + " " + benchmark.substring("Benchmark".length()), contender, time));
        packages.add(
                name,
                contender,
                Math.exp(
                        times.values().stream().mapToDouble(Math::log).average().orElseThrow()));
    }

    /** Only a run tells the names of sub-benchmarks, so the list is kept. */
    private static List<String> choose(Path folder, Path home) throws IOException, InterruptedException {
        Path list = folder.resolve("benchmarks");
        if (!Files.exists(list)) {
            Files.write(
                    list,
                    times(
                                    home,
                                    folder.resolve("twin"),
                                    "-test.run=^$",
                                    "-test.short",
                                    "-test.bench=.",
                                    "-test.benchtime=1x")
                            .keySet());
        }
        List<String> all = Files.readAllLines(list);
        return IntStream.range(0, all.isEmpty() ? 0 : CASES)
                .mapToObj(i -> all.get((2 * i + 1) * all.size() / (2 * CASES)))
                .distinct()
                .toList();
    }

    private static Map<String, Double> go(Path folder, Path home, List<String> chosen)
            throws IOException, InterruptedException {
        String pattern = chosen.stream()
                .map(name -> Stream.of(name.split("/"))
                        .map(part -> "^" + part.replaceAll("\\W", "\\\\$0") + "$")
                        .collect(Collectors.joining("/")))
                .collect(Collectors.joining("|"));
        return times(
                home,
                folder.resolve("twin"),
                "-test.run=^$",
                "-test.short",
                "-test.bench=" + pattern,
                "-test.benchtime=" + MILLISECONDS + "ms");
    }

    private static Map<String, Double> java(Path folder, Path home, List<String> chosen)
            throws IOException, InterruptedException {
        Path classes = folder.resolve("classes");
        List<String> names = new ArrayList<>();
        try (Stream<Path> all = Files.walk(classes)) {
            all.map(file -> classes.relativize(file).toString())
                    .filter(file -> file.endsWith("TestCode.class"))
                    .forEach(file -> names.add(file.replace(".class", "").replace(File.separatorChar, '.')));
        }
        return times(
                home,
                Commands.tool("java"),
                "-Xms1g",
                "-Xmx1g",
                "-XX:+AlwaysPreTouch",
                "-Dgoslice.test.short=true",
                "-Dgoslice.test.benchmillis=" + MILLISECONDS,
                "-cp",
                classes + File.pathSeparator + System.getProperty("java.class.path"),
                Runner.class.getName(),
                String.join(",", names),
                chosen);
    }

    private static Map<String, Double> times(Path home, Object... command) throws IOException, InterruptedException {
        Process process = Commands.of(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException("the benchmarks of " + home + " failed:\n" + output);
        }
        Map<String, Double> times = new LinkedHashMap<>();
        LINE.matcher(output).results().forEach(line -> times.put(line.group(1), Double.valueOf(line.group(2))));
        return times;
    }
}
