package dev.goslice.benchmarks.translator;

import dev.goslice.benchmarks.Commands;
import dev.goslice.benchmarks.RatioTable;
import dev.goslice.benchmarks.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Times the whole command on a module, and on one ten times the size. */
public final class Main {
    private static final Path FOLDER = Settings.ROOT.resolve("benchmarks/target/translator");

    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        RatioTable table = new RatioTable("goslice port", "ms", "ten times the size");
        String row = String.format("%,d lines of Go", lines(FOLDER.resolve("1")));
        // The first run builds the loader.
        time("1");
        for (int round = 0; round < Settings.ROUNDS; round++) {
            table.add(row, "that size", time("1"));
            table.add(row, "ten times the size", time("10"));
        }
        table.print();
    }

    private static double time(String module) throws IOException, InterruptedException {
        String goRoot = Files.readString(FOLDER.resolve("goroot")).strip();
        ProcessBuilder command = Commands.of(
                        Commands.GOSLICE, "port", "-o", Files.createTempDirectory(FOLDER, "java"), "./...")
                .directory(FOLDER.resolve(module).toFile());
        command.environment().put("GOROOT", goRoot);
        command.environment().put("PATH", Path.of(goRoot, "bin") + File.pathSeparator + System.getenv("PATH"));
        return Commands.time(command, 0);
    }

    private static long lines(Path module) throws IOException {
        long lines = 0;
        try (Stream<Path> all = Files.walk(module)) {
            for (Path file : all.filter(each -> each.toString().endsWith(".go")).toList()) {
                lines += Files.readAllLines(file).size();
            }
        }
        return lines;
    }
}
