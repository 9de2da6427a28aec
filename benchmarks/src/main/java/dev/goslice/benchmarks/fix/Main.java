package dev.goslice.benchmarks.fix;

import static dev.goslice.benchmarks.Commands.GOSLICE;

import dev.goslice.benchmarks.Commands;
import dev.goslice.benchmarks.RatioTable;
import dev.goslice.benchmarks.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Wall time of fixing the corpus's buggy programs, and of checking them. Every file has a bug, and some fixes fail. */
public final class Main {
    private static final int FILES = 500;
    private static final int ROUNDS = Settings.QUICK ? 1 : 5;

    private Main() {}

    public static void main(String[] args) throws Exception {
        Path folder = Settings.ROOT.resolve("benchmarks/target/fix");
        RatioTable table = new RatioTable("goslice fix", "ms");
        String row = FILES + " files";
        for (int round = 0; round < ROUNDS; round++) {
            write(folder);
            table.add(row, "goslice check", Commands.time(Commands.of(GOSLICE, "check", folder), 1));
            table.add(row, RatioTable.GOSLICE, Commands.time(Commands.of(GOSLICE, "fix", folder), 1));
        }
        table.print();
    }

    /** The corpus has fewer programs than are wanted, so each copy of it gets a package. */
    private static void write(Path folder) throws IOException {
        List<Path> programs;
        try (Stream<Path> files = Files.walk(Settings.ROOT.resolve("testing/corpus"))) {
            programs = files.filter(file -> file.toString().endsWith(".java")
                            && file.getName(file.getNameCount() - 3).endsWith("bugs"))
                    .sorted()
                    .toList();
        }
        for (int i = 0; i < FILES; i++) {
            Path program = programs.get(i % programs.size());
            String name = "copy" + i / programs.size();
            Files.writeString(
                    Files.createDirectories(folder.resolve(name)).resolve(program.getFileName()),
                    "package " + name + ";\n" + Files.readString(program));
        }
    }
}
