package dev.goslice.benchmarks.translated;

import dev.goslice.benchmarks.Commands;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A Go package that {@code prepare} has built twice, and the commands that run its benchmarks.
 *
 * @param folder holds the translated classes and Go's test binary
 * @param home the folder of its Go source, where its benchmarks look for their data
 */
record PortedPackage(String name, Path folder, Path home) {
    static PortedPackage in(Path folder) throws IOException {
        List<String> origin = Files.readAllLines(folder.resolve("origin"));
        return new PortedPackage(origin.get(0).replace("github.com/", ""), folder, Path.of(origin.get(1)));
    }

    /** With no benchmark named, it runs them all. The length is written as for {@code -benchtime}. */
    ProcessBuilder go(List<String> benchmarks, String length) {
        String pattern = benchmarks.stream()
                .map(benchmark -> Stream.of(benchmark.split("/"))
                        .map(part -> "^" + part.replaceAll("\\W", "\\\\$0") + "$")
                        .collect(Collectors.joining("/")))
                .collect(Collectors.joining("|"));
        return Commands.of(
                        folder.resolve("twin"),
                        "-test.run=^$",
                        "-test.short",
                        "-test.bench=" + (benchmarks.isEmpty() ? "." : pattern),
                        "-test.benchtime=" + length)
                .directory(home.toFile());
    }

    ProcessBuilder java(List<String> benchmarks, List<String> options) throws IOException {
        Path classes = folder.resolve("classes");
        try (Stream<Path> all = Files.walk(classes)) {
            String names = all.map(file -> classes.relativize(file).toString())
                    .filter(file -> file.endsWith("TestCode.class"))
                    .map(file -> file.replace(".class", "").replace(File.separatorChar, '.'))
                    .collect(Collectors.joining(","));
            return java(names, benchmarks, options);
        }
    }

    /** Runs the benchmarks of these names in other classes than the translated ones. */
    ProcessBuilder java(String classNames, List<String> benchmarks, List<String> options) {
        return Commands.of(
                        Commands.tool("java"),
                        options,
                        "-Dgoslice.test.short=true",
                        "-cp",
                        folder.resolve("classes") + File.pathSeparator + System.getProperty("java.class.path"),
                        Runner.class.getName(),
                        classNames,
                        benchmarks)
                .directory(home.toFile());
    }
}
