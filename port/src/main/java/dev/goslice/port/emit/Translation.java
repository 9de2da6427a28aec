package dev.goslice.port.emit;

import dev.goslice.port.go.GoFile;
import dev.goslice.port.go.GoPackage;
import dev.goslice.port.java.ClassName;
import dev.goslice.port.java.JavaFile;
import java.util.List;
import java.util.Map;

/**
 * The Java for some Go packages and for as much of their dependencies as they reach.
 *
 * @param tests the classes that only tests use
 * @param suites the JUnit classes among them, with the packages that they test
 * @param goFiles the files that {@link JavaFile#origins} refer to
 */
public record Translation(
        List<GoPackage> packages,
        List<JavaFile> main,
        List<JavaFile> tests,
        Map<ClassName, GoPackage> suites,
        List<Problem> problems,
        List<GoFile> goFiles) {}
