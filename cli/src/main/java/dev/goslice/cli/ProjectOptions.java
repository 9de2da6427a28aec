package dev.goslice.cli;

import dev.goslice.checker.Options;
import dev.goslice.cli.compile.ClassPath;
import dev.goslice.cli.compile.Javac;
import dev.goslice.cli.source.Disk;
import dev.goslice.cli.source.InputException;
import dev.goslice.cli.source.SourceFile;
import dev.goslice.cli.source.SourceFinder;
import dev.goslice.optimizer.Optimizer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The options that say how to read and compile a user's sources. */
final class ProjectOptions {
    @Option(
            names = {"-cp", "--classpath"},
            paramLabel = "PATH",
            description = "Jars and class folders that the sources need, as for java -cp.")
    List<String> classPath = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description =
                    "A checker setting: RULE=off|warning|error, exclude=GLOB,..., optimize=true|false or inline=true|false.")
    Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--encoding", paramLabel = "NAME", description = "The sources' encoding (default: UTF-8).")
    private String encoding = "UTF-8";

    Charset encoding() {
        return InputException.ifIllegal(() -> Disk.encodingNamed(encoding));
    }

    Disk disk() {
        return new Disk(encoding());
    }

    ClassPath classPath() {
        return ClassPath.parse(classPath, Path.of("").toAbsolutePath());
    }

    Optimizer.Settings passSettings() {
        return new Optimizer.Settings(options().inline(), true);
    }

    Options options() {
        return InputException.ifIllegal(() -> Options.parse(settings));
    }

    Javac javac() {
        return new Javac(classPath(), options());
    }

    List<SourceFile> read(List<Path> paths) {
        Disk disk = disk();
        List<Path> files = SourceFinder.find(paths, unreadable -> {
            throw unreadable;
        });
        if (files.isEmpty()) {
            throw new InputException(
                    "no Java sources in " + paths.stream().map(Path::toString).collect(Collectors.joining(", ")));
        }
        return files.stream().map(disk::read).toList();
    }
}
