package dev.goslice.port.emit;

import dev.goslice.port.go.GoFile;
import dev.goslice.port.java.JavaFile;
import java.util.List;

/**
 * The Java for some Go packages and for as much of their dependencies as they reach.
 *
 * @param tests the classes that only tests use
 * @param goFiles the files that {@link JavaFile#origins} refer to
 */
public record Translation(List<JavaFile> main, List<JavaFile> tests, List<Problem> problems, List<GoFile> goFiles) {}
