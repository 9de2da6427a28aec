package dev.goslice.cli.compile;

import dev.goslice.checker.finding.Finding;
import dev.goslice.cli.source.SourceFile;
import java.util.List;

/** What the checker and javac have to say about one version of a file, in the order of its text. */
public record FileReport(SourceFile file, List<Finding> findings, List<CompileError> errors) {}
