package dev.goslice.port.outside;

import dev.goslice.port.Port;
import dev.goslice.port.emit.Problem;
import dev.goslice.port.emit.Translation;
import dev.goslice.port.front.Loader;
import dev.goslice.port.go.GoFile;
import dev.goslice.port.java.JavaFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Translates a Go package with its tests, builds it and runs them. */
final class Packages {
    /**
     * @param apart the tests that count allocations, skip themselves, or reach something reported as not translated
     * @param problems the places in the package itself, not in its tests, that were not translated
     */
    record Score(int passed, int failed, int apart, long problems, long goLines, long javaLines) {
        static final Score NONE = new Score(0, 0, 0, 0, 0, 0);

        Score plus(Score other) {
            return new Score(
                    passed + other.passed,
                    failed + other.failed,
                    apart + other.apart,
                    problems + other.problems,
                    goLines + other.goLines,
                    javaLines + other.javaLines);
        }

        @Override
        public String toString() {
            return "%d passed, %d failed, %d apart; %d places not translated; %d lines of Go, %d of Java"
                    .formatted(passed, failed, apart, problems, goLines, javaLines);
        }
    }

    private static final Duration LIMIT = Duration.ofSeconds(Long.getLong("limit", 300));
    private static final int MOST_ERRORS = 6;

    private static final String TEST_BODY = "        report(";

    private Packages() {}

    static Score run(String path, Map<String, String> environment, Path scratch)
            throws IOException, InterruptedException {
        Path folder = Files.createDirectories(scratch.resolve(path.replaceAll("\\W", "_")));
        Translation translation = Port.translate(
                new Loader.Request(folder, List.of(path), "", Loader.Purpose.PORT_WITH_TESTS, environment),
                "port",
                step -> {});
        List<GoFile> own = translation.packages().get(0).files();
        Path home = own.get(0).path().getParent();
        List<Problem> problems = translation.problems().stream()
                .filter(problem -> own.stream()
                        .anyMatch(file -> !file.isTest() && file.path().equals(problem.file())))
                .toList();
        translation.problems().stream()
                .filter(problem -> problem.file().startsWith(home))
                .forEach(problem -> System.out.println("  " + (problems.contains(problem) ? "PROBLEM " : "problem ")
                        + problem.file().getFileName() + ":" + problem.line() + ": " + problem.reason()));
        long elsewhere = translation.problems().stream()
                .filter(problem -> !problem.file().startsWith(home))
                .count();
        if (elsewhere > 0) {
            System.out.println("  " + elsewhere + " places in dependencies not translated");
        }
        Build build = new Build(translation, folder);
        build.warnings.forEach(warning -> System.out.println("  WARNING " + Outside.brief(warning)));
        build.findings.forEach(finding -> System.out.println("  finding " + Outside.brief(finding)));
        build.errors.stream()
                .limit(MOST_ERRORS)
                .forEach(error -> System.out.println("  ERROR " + Outside.brief(error)));
        List<String> arguments = new ArrayList<>(List.of("-Dgoslice.test.short=true", SuiteRunner.class.getName()));
        translation.suites().keySet().forEach(suite -> arguments.add(suite.qualified()));
        Build.Run run = build.errors.isEmpty()
                ? build.run(home, Files.writeString(folder.resolve("input.txt"), ""), LIMIT, arguments)
                : new Build.Run(1, "");
        List<String> verdicts = run.output()
                .lines()
                .filter(line -> line.startsWith(SuiteRunner.PREFIX))
                .map(line -> line.substring(SuiteRunner.PREFIX.length()))
                .toList();
        verdicts.stream().filter(line -> !line.startsWith("PASSED")).forEach(line -> System.out.println("  " + line));
        int tests = translation.tests().stream()
                .mapToInt(file -> file.text().split(Pattern.quote(TEST_BODY)).length - 1)
                .sum();
        int passed = (int)
                verdicts.stream().filter(line -> line.startsWith("PASSED")).count();
        int apart =
                (int) verdicts.stream().filter(line -> line.startsWith("APART")).count();
        return new Score(
                passed, tests - passed - apart, apart, problems.size(), goLines(own), javaLines(translation, own));
    }

    private static long goLines(List<GoFile> files) throws IOException {
        long lines = 0;
        for (GoFile file : files) {
            lines += file.isTest() ? 0 : Files.readAllLines(file.path()).size();
        }
        return lines;
    }

    /** The lines of the classes in the package's own Java package, but not of those that only its tests use. */
    private static long javaLines(Translation translation, List<GoFile> own) {
        String javaPackage = translation.main().stream()
                .filter(file -> file.origins().stream()
                        .anyMatch(origin -> origin.file() >= 0
                                && own.contains(translation.goFiles().get(origin.file()))))
                .map(file -> file.name().javaPackage())
                .findFirst()
                .orElse("");
        return translation.main().stream()
                .filter(file -> file.name().javaPackage().equals(javaPackage))
                .map(JavaFile::text)
                .mapToLong(text -> text.lines().count())
                .sum();
    }
}
