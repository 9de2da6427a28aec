package dev.goslice.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a suite's Go benchmarks, which {@code benchmarks/run} has compiled. */
final class GoTwins {
    private static final Pattern RESULT =
            Pattern.compile("^Benchmark(\\S+?)(?:-\\d+)?\\s+\\d+\\s+([\\d.]+) ns/op", Pattern.MULTILINE);

    private GoTwins() {}

    /** Samples in nanoseconds, by the name of the case in any letter case. */
    static Map<String, List<Double>> measure() throws IOException, InterruptedException {
        Map<String, List<Double>> samples = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Path folder = Settings.ROOT.resolve("benchmarks/target/go").resolve(Settings.SUITE);
        if (Files.isDirectory(folder)) {
            try (Stream<Path> binaries = Files.list(folder)) {
                for (Path binary : binaries.toList()) {
                    Matcher result = RESULT.matcher(run(binary));
                    while (result.find()) {
                        samples.computeIfAbsent(result.group(1), name -> new ArrayList<>())
                                .add(Double.valueOf(result.group(2)));
                    }
                }
            }
        }
        return samples;
    }

    private static String run(Path binary) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        binary.toString(),
                        "-test.bench=(?i:" + Settings.FILTER + ")",
                        "-test.benchtime=100ms",
                        "-test.count=" + (Settings.QUICK ? 1 : 3))
                .directory(Settings.ROOT.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(binary + " failed:\n" + output);
        }
        return output;
    }
}
