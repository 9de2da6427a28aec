package dev.goslice.benchmarks.buildtime;

import dev.goslice.benchmarks.CodeBase;
import dev.goslice.benchmarks.Commands;
import dev.goslice.benchmarks.Jars;
import dev.goslice.benchmarks.RatioTable;
import dev.goslice.benchmarks.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs javac with and without the checker, in turns, under GNU time. */
public final class Main {
    private static final Path PEERS = Settings.ROOT.resolve("benchmarks/target/build-peers");

    private final Path work = Files.createTempDirectory(Settings.ROOT.resolve("benchmarks/target"), "buildtime");
    private final Path idle = Idle.install(work.resolve("idle"));

    private final RatioTable denseTime = new RatioTable("Slice-dense: CPU time", "s");
    private final RatioTable denseMemory = new RatioTable("Peak memory", "MiB");

    private Main() throws IOException {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Main suite = new Main();
        suite.withoutSlices();
        suite.sliceDense();
    }

    /** What one run of javac took. */
    private record Usage(double seconds, double mebibytes) {}

    /** The runtime is on the class path, so every class has to be looked at. */
    private void withoutSlices() throws IOException, InterruptedException {
        RatioTable table = new RatioTable("No slices: CPU time", "s");
        List<Path> sources = files(PEERS.resolve("commons-lang3"), ".*\\.java");
        for (String mode : List.of("plugin", "processor")) {
            String row = "commons-lang3, " + mode;
            List<Object> flags = mode.equals("plugin") ? List.of("-proc:none") : List.of();
            for (int run = 0; run < runs(15) && Settings.selects(row); run++) {
                table.add(
                        row,
                        RatioTable.GOSLICE,
                        compile(sources, with(flags, "-processorpath", Jars.CHECKER))
                                .seconds());
                table.add(
                        row,
                        "an empty one",
                        compile(sources, with(flags, "-processorpath", idle)).seconds());
            }
        }
        table.print();
    }

    private void sliceDense() throws IOException, InterruptedException {
        for (int files : List.of(19, 190)) {
            List<Path> sources = CodeBase.write(work.resolve("dense" + files), files);
            String lines = "%,d lines, "
                    .formatted(files * Files.readAllLines(sources.get(0)).size());
            String standard = lines + "checker and pass";
            List<Object> checker = List.of("-processorpath", Jars.CHECKER);
            Map<String, List<Object>> rows = new LinkedHashMap<>();
            rows.put(standard, checker);
            rows.put(lines + "checker as a processor", with(checker, "-Agoslice.optimize=false"));
            rows.put(lines + "checker as a plugin", with(checker, "-proc:none"));
            rows.keySet().removeIf(row -> !Settings.selects(row));
            for (int run = 0; run < runs(files < 100 ? 9 : 5) && !rows.isEmpty(); run++) {
                Usage javac = compile(sources, List.of("-proc:none"));
                for (Map.Entry<String, List<Object>> row : rows.entrySet()) {
                    addDense(row.getKey(), RatioTable.GOSLICE, compile(sources, row.getValue()));
                    addDense(row.getKey(), "javac", javac);
                }
                if (rows.containsKey(standard)) {
                    addDense(standard, "an empty processor", compile(sources, List.of("-processorpath", idle)));
                }
            }
            if (rows.containsKey(standard)) {
                addDense(standard, "Error Prone", compile(sources, errorProne()));
            }
        }
        denseTime.print();
        denseMemory.print();
    }

    private void addDense(String row, String contender, Usage usage) {
        denseTime.add(row, contender, usage.seconds());
        denseMemory.add(row, contender, usage.mebibytes());
    }

    private static int runs(int usual) {
        return (Settings.QUICK ? 1 : usual) * Settings.ROUNDS;
    }

    private Usage compile(List<Path> sources, List<Object> flags) throws IOException, InterruptedException {
        Path usage = work.resolve("usage");
        List<Object> time = List.of("/usr/bin/time", "-f", "%U %S %M", "-o", usage);
        List<Object> common = List.of("-encoding", "UTF-8", "-cp", Jars.RUNTIME, "-d", work.resolve("classes"));
        Commands.time(Commands.of(time, Commands.tool("javac"), common, flags, sources), 0);
        String[] used = Files.readString(usage).strip().split(" ");
        return new Usage(Double.parseDouble(used[0]) + Double.parseDouble(used[1]), Double.parseDouble(used[2]) / 1024);
    }

    private static List<Object> errorProne() throws IOException {
        String path = files(PEERS.resolve("error-prone"), ".*\\.jar").stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<Object> flags = with(
                List.of("-XDcompilePolicy=simple", "--should-stop=ifError=FLOW", "-proc:none"),
                "-processorpath",
                path,
                "-Xplugin:ErrorProne -XepAllErrorsAsWarnings");
        for (String internals : "api code comp file main model parser processing tree util".split(" ")) {
            flags.add("-J--add-opens=jdk.compiler/com.sun.tools.javac." + internals + "=ALL-UNNAMED");
        }
        return flags;
    }

    private static List<Object> with(List<Object> flags, Object... more) {
        List<Object> all = new ArrayList<>(flags);
        all.addAll(List.of(more));
        return all;
    }

    private static List<Path> files(Path folder, String name) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.getFileName().toString().matches(name))
                    .sorted()
                    .toList();
        }
    }
}
