package dev.goslice.cli;

import dev.goslice.cli.compile.Javac;
import dev.goslice.cli.compile.Program;
import dev.goslice.cli.report.Output;
import dev.goslice.cli.report.Progress;
import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** A command that compiles a user's sources and prints what it finds. */
abstract class SourcesCommand implements Callable<Integer> {
    final Output out;
    final Output err;

    @Mixin
    final ProjectOptions project = new ProjectOptions();

    @Mixin
    final ColourOption colour = new ColourOption();

    SourcesCommand(Output out, Output err) {
        this.out = out;
        this.err = err;
    }

    final Program compile(Javac javac, List<SourceFile> files, Path folder) {
        try (Progress progress = new Progress(err)) {
            return Program.compile(javac, files, folder, progress);
        }
    }
}
