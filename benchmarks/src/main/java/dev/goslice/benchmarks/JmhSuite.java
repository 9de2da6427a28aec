package dev.goslice.benchmarks;

import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs one suite's JMH cases and their Go twins, and prints a table for each class of cases. */
public final class JmhSuite {
    private static final Map<String, String> PEER_BY_SUFFIX = Map.of("Fastutil", "fastutil", "Jdk", "JDK");

    private JmhSuite() {}

    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        Map<String, RatioTable> tables = new LinkedHashMap<>();
        for (int round = 0; round < Settings.ROUNDS; round++) {
            addSamples(measure(), GoTwins.measure(), tables);
        }
        tables.values().forEach(RatioTable::print);
    }

    private static void addSamples(
            Collection<RunResult> results, Map<String, List<Double>> go, Map<String, RatioTable> tables) {
        for (RunResult result : results) {
            String[] path = result.getParams().getBenchmark().split("\\.");
            RatioTable table = tables.computeIfAbsent(path[path.length - 2], title -> new RatioTable(title, "ns"));
            String method = path[path.length - 1];
            String suffix = PEER_BY_SUFFIX.keySet().stream()
                    .filter(method::endsWith)
                    .findAny()
                    .orElse("");
            String row = method.substring(0, method.length() - suffix.length()) + parameters(result.getParams());
            for (IterationResult iteration : result.getAggregatedResult().getIterationResults()) {
                table.add(
                        row,
                        PEER_BY_SUFFIX.getOrDefault(suffix, RatioTable.GOSLICE),
                        iteration.getPrimaryResult().getScore());
            }
            if (suffix.isEmpty()) {
                go.getOrDefault(row, List.of()).forEach(sample -> table.add(row, "Go", sample));
            }
        }
    }

    private static Collection<RunResult> measure() throws RunnerException {
        String suite = JmhSuite.class.getPackageName() + "." + Settings.SUITE;
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^\\Q" + suite + "\\E\\.\\w+\\.\\w*(?i:" + Settings.FILTER + ")")
                .shouldFailOnError(true)
                .output(Settings.ROOT
                        .resolve("benchmarks/target/" + Settings.SUITE + ".log")
                        .toString());
        if (Settings.QUICK) {
            options.warmupIterations(3).measurementIterations(2);
        }
        try {
            return new Runner(options.build()).run();
        } catch (NoBenchmarksException e) {
            System.out.println("No case matches.\n");
            return List.of();
        }
    }

    private static String parameters(BenchmarkParams params) {
        return params.getParamsKeys().stream()
                .map(key -> "/" + params.getParam(key))
                .collect(Collectors.joining());
    }
}
