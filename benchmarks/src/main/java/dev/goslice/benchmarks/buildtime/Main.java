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
    private static final String ERROR_PRONE = "Error Prone";

    private final Path work = Files.createTempDirectory(Settings.ROOT.resolve("benchmarks/target"), "buildtime");
    private final Path idle = Idle.install(work.resolve("idle"));

    private final RatioTable memory = new RatioTable("Peak memory", "MiB");

    private Main() throws IOException {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Main suite = new Main();
        suite.withoutSlices();
        suite.sliceDense();
    }

    /** The runtime is on the class path, so every class has to be looked at. */
    private void withoutSlices() throws IOException, InterruptedException {
        RatioTable table = new RatioTable("No slices: CPU time", "s");
        List<Path> sources = files(PEERS.resolve("commons-lang3"), ".*\\.java");
        for (String mode : List.of("plugin", "processor")) {
            List<Object> flags = mode.equals("plugin") ? List.of("-proc:none") : List.of();
            Map<String, List<Object>> contenders = new LinkedHashMap<>();
            contenders.put(RatioTable.GOSLICE, with(flags, "-processorpath", Jars.CHECKER));
            contenders.put("an empty one", with(flags, "-processorpath", idle));
            compare(table, "commons-lang3, " + mode, sources, contenders, 15);
        }
        table.print();
    }

    private void sliceDense() throws IOException, InterruptedException {
        RatioTable table = new RatioTable("Slice-dense: CPU time", "s");
        Map<String, List<Object>> contenders = new LinkedHashMap<>();
        contenders.put(RatioTable.GOSLICE, List.of("-processorpath", Jars.CHECKER));
        contenders.put("javac", List.of("-proc:none"));
        contenders.put(ERROR_PRONE, errorProne());
        Map<String, List<Object>> checkerAlone = new LinkedHashMap<>();
        checkerAlone.put(RatioTable.GOSLICE, List.of("-proc:none", "-processorpath", Jars.CHECKER));
        checkerAlone.put("javac", List.of("-proc:none"));
        for (int files : List.of(19, 190)) {
            List<Path> sources = CodeBase.write(work.resolve("dense" + files), files);
            String lines = "%,d lines"
                    .formatted(files * Files.readAllLines(sources.get(0)).size());
            int runs = files < 100 ? 9 : 5;
            compare(table, lines + ", checker and pass", sources, contenders, runs);
            compare(table, lines + ", checker alone", sources, checkerAlone, runs);
        }
        table.print();
        memory.print();
    }

    private void compare(
            RatioTable table, String row, List<Path> sources, Map<String, List<Object>> contenders, int runs)
            throws IOException, InterruptedException {
        if (!Settings.selects(row)) {
            return;
        }
        Path usage = work.resolve("usage");
        for (int run = 0; run < (Settings.QUICK ? 1 : runs); run++) {
            for (Map.Entry<String, List<Object>> contender : contenders.entrySet()) {
                if (run > 0 && contender.getKey().equals(ERROR_PRONE)) {
                    continue;
                }
                List<Object> time = List.of("/usr/bin/time", "-f", "%U %S %M", "-o", usage);
                List<Object> common = List.of("-encoding", "UTF-8", "-cp", Jars.RUNTIME, "-d", work.resolve("classes"));
                Commands.time(Commands.of(time, Commands.tool("javac"), common, contender.getValue(), sources), 0);
                String[] used = Files.readString(usage).strip().split(" ");
                table.add(row, contender.getKey(), Double.parseDouble(used[0]) + Double.parseDouble(used[1]));
                if (contenders.containsKey("javac")) {
                    memory.add(row, contender.getKey(), Double.parseDouble(used[2]) / 1024);
                }
            }
        }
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
