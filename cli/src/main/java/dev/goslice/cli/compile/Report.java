package dev.goslice.cli.compile;

import dev.goslice.checker.finding.Finding;
import java.util.List;

/**
 * The outcome of a check.
 *
 * @param notes remarks of the checker, such as that it had to pass over a method
 * @param failures errors of javac's that belong to no file, such as a damaged jar
 */
public record Report(List<FileReport> files, List<String> notes, List<String> failures) {
    public boolean compiles() {
        return failures.isEmpty()
                && files.stream().allMatch(file -> file.errors().isEmpty());
    }

    public List<Finding> findings() {
        return files.stream().flatMap(file -> file.findings().stream()).toList();
    }
}
