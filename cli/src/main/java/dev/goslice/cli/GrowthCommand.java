package dev.goslice.cli;

import dev.goslice.cli.growth.ElementType;
import dev.goslice.cli.growth.GrowthTable;
import dev.goslice.cli.report.Output;
import dev.goslice.cli.source.InputException;
import dev.goslice.internal.Toolchain;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Shows how an append arrives at its capacity, in each Go version.")
final class GrowthCommand implements Callable<Integer> {
    private final Output out;

    @Option(names = "--arch", paramLabel = "ARCH", description = "amd64 (default) or 386.")
    private String architecture = "amd64";

    @Parameters(
            index = "0",
            paramLabel = "TYPE",
            description = "The element type as Go writes it, or a struct's size: 24, or 24p if it holds pointers.")
    private String type = "";

    @Parameters(index = "1", paramLabel = "LEN", description = "The slice's length before the append.")
    private long len;

    @Parameters(index = "2", paramLabel = "CAP", description = "Its capacity.")
    private long cap;

    @Parameters(index = "3", arity = "0..1", paramLabel = "ADDED", description = "Elements appended (default: 1).")
    private long added = 1;

    GrowthCommand(Output out) {
        this.out = out;
    }

    @Override
    public Integer call() {
        int wordSize = InputException.ifIllegal(() -> Toolchain.parseArchitecture(architecture));
        new GrowthTable(ElementType.parse(type, wordSize), wordSize, len, cap, added)
                .lines()
                .forEach(out.stream()::println);
        return ExitStatus.CLEAN;
    }
}
