package dev.goslice.benchmarks.coldstart;

import static dev.goslice.benchmarks.Commands.GOSLICE;
import static dev.goslice.benchmarks.Commands.tool;

import dev.goslice.benchmarks.CodeBase;
import dev.goslice.benchmarks.Commands;
import dev.goslice.benchmarks.Jars;
import dev.goslice.benchmarks.RatioTable;
import dev.goslice.benchmarks.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Wall time of whole commands, taking turns with the peer, which neither checks nor optimizes. */
public final class Main {
    private static final int ROUNDS = Settings.QUICK ? 3 : 7;

    private Main() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createDirectories(Settings.ROOT.resolve("benchmarks/target/coldstart"));
        Path small = Settings.ROOT.resolve(
                "testing/corpus/StaleAppend/two-appends-to-one-base/bugs/RouteChains/RouteChains.java");
        Path port = Files.writeString(folder.resolve("JsonTokens.java"), CodeBase.port("JsonTokens"));

        RatioTable run = new RatioTable("goslice run", "ms");
        for (Path file : List.of(small, port)) {
            ProcessBuilder ours = Commands.of(GOSLICE, "run", file);
            ProcessBuilder peer = Commands.of(tool("java"), "-cp", Jars.RUNTIME, file);
            for (int round = 0; round < ROUNDS; round++) {
                run.add(size(List.of(file)), RatioTable.GOSLICE, Commands.time(ours, 0));
                run.add(size(List.of(file)), "java File.java", Commands.time(peer, 0));
            }
        }
        run.print();

        RatioTable check = new RatioTable("goslice check", "ms");
        for (List<Path> files : List.of(List.of(small), List.of(port), CodeBase.write(folder, 10))) {
            ProcessBuilder ours = Commands.of(GOSLICE, "check", files);
            ProcessBuilder peer =
                    Commands.of(tool("javac"), "-cp", Jars.RUNTIME, "-d", folder.resolve("classes"), files);
            for (int round = 0; round < (files.size() == 1 ? ROUNDS : ROUNDS / 2); round++) {
                check.add(size(files), RatioTable.GOSLICE, Commands.time(ours, files.contains(small) ? 1 : 0));
                check.add(size(files), "javac", Commands.time(peer, 0));
            }
        }
        check.print();
    }

    private static String size(List<Path> files) throws Exception {
        long lines = 0;
        for (Path file : files) {
            lines += Files.readAllLines(file).size();
        }
        return "%,d lines".formatted(lines);
    }
}
