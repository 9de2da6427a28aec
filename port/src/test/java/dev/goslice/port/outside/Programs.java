package dev.goslice.port.outside;

import dev.goslice.port.Port;
import dev.goslice.port.emit.Translation;
import dev.goslice.port.front.Loader;
import dev.goslice.port.go.GoPackage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Translates, builds and runs Go programs of one file, and compares what they print with what Go does. */
final class Programs {
    /** The input and the expected output are empty if their files do not exist. The language is a version of Go. */
    record Program(String name, Path source, Path input, Path expected, String language) {}

    enum Verdict {
        PASSED,
        /** It failed, and the translator had said that something was not translated. */
        REPORTED,
        SILENT
    }

    private static final String NEWEST = "1.26";
    private static final Duration LIMIT = Duration.ofSeconds(60);
    private static final Pattern PLAIN_IMPORT = Pattern.compile(
            "bufio|bytes|cmp|errors|fmt|io|log|maps|math|math/bits|os|slices|sort|strconv|strings|unicode|unicode/utf8");
    private static final Pattern IMPORTS = Pattern.compile("(?m)^import\\s*(\\([^)]*\\)|.*)");
    private static final Pattern EXCLUDED = Pattern.compile("(?m)^//(go:build| \\+build)|\\bcomplex(64|128)?\\b");

    private Programs() {}

    /** The programs in Go's test folder that only run, on any platform, with the common packages. */
    static List<Program> ofGo(Path goRoot) throws IOException {
        Path root = goRoot.resolve("test");
        List<Program> programs = new ArrayList<>();
        for (Path file : files(root, ".go")) {
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            boolean plain = IMPORTS.matcher(text)
                    .results()
                    .flatMap(clause -> Pattern.compile("\"([^\"]*)\"")
                            .matcher(clause.group(1))
                            .results())
                    .allMatch(path -> PLAIN_IMPORT.matcher(path.group(1)).matches());
            if (text.startsWith("// run\n") && plain && !EXCLUDED.matcher(text).find()) {
                String name = root.relativize(file).toString().replaceFirst("\\.go$", "");
                programs.add(new Program(name, file, root.resolve("absent"), root.resolve(name + ".out"), NEWEST));
            }
        }
        return programs;
    }

    /** The programs below a folder that have their output beside them. */
    static List<Program> recorded(Path root) throws IOException {
        Path module = root.resolve("go.mod");
        String language =
                Files.exists(module) ? Files.readString(module).replaceFirst("(?s).*\ngo (\\S+).*", "$1") : NEWEST;
        return files(root, "expected.txt").stream()
                .filter(expected -> Files.exists(expected.resolveSibling("main.go")))
                .map(expected -> new Program(
                        root.relativize(expected.getParent()).toString(),
                        expected.resolveSibling("main.go"),
                        expected.resolveSibling("input.txt"),
                        expected,
                        language))
                .toList();
    }

    /** The samples, whose inputs and outputs lie where the tests of their hand-written ports read them. */
    static List<Program> samples(Path root) throws IOException {
        List<Program> programs = new ArrayList<>();
        for (Path source : files(root.resolve("go"), "main.go")) {
            String name = source.getParent().getFileName().toString();
            Path input = root.resolve("inputs/" + name + ".txt");
            String expected = Files.exists(input)
                    ? "ports/" + name + ".small.out.gz"
                    : "experiments/" + name + "/go" + NEWEST + ".txt";
            programs.add(new Program(
                    "samples/" + name, source, input, root.resolve("src/test/resources/" + expected), NEWEST));
        }
        return programs;
    }

    private static String read(Path file) throws IOException {
        try (InputStream in = file.toString().endsWith(".gz")
                ? new GZIPInputStream(Files.newInputStream(file))
                : Files.newInputStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }

    private static List<Path> files(Path root, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(path -> path.toString().endsWith(ending) && Files.isRegularFile(path))
                    .sorted()
                    .toList();
        }
    }

    static Map<Verdict, Integer> run(List<Program> programs, Path scratch) throws IOException, InterruptedException {
        Path module = Files.createDirectories(scratch.resolve("go"));
        Files.writeString(module.resolve("go.mod"), "module programs\n\ngo " + NEWEST + "\n");
        for (Program program : programs) {
            Path copy =
                    Files.createDirectories(module.resolve(folderName(program))).resolve("main.go");
            // This line gives a file the rules of an older version.
            String first = program.language.equals(NEWEST) ? "" : "//go:build go" + program.language + "\n\n";
            Files.writeString(copy, first + read(program.source), StandardCharsets.ISO_8859_1);
        }
        List<String> patterns =
                programs.stream().map(program -> "./" + folderName(program)).toList();
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        try (Loader loader =
                Port.load(new Loader.Request(module, patterns, "", Loader.Purpose.PORT, Map.of()), step -> {})) {
            for (Program program : programs) {
                GoPackage loaded = loader.named().stream()
                        .filter(each -> each.path().equals("programs/" + folderName(program)))
                        .findFirst()
                        .orElseThrow();
                counts.merge(run(program, loaded, scratch.resolve(folderName(program))), 1, Integer::sum);
            }
        }
        return counts;
    }

    private static String folderName(Program program) {
        return program.name.replaceAll("\\W", "_");
    }

    private static Verdict run(Program program, GoPackage loaded, Path folder)
            throws IOException, InterruptedException {
        String failure;
        String reported = "";
        try {
            Translation translation = Port.translate(List.of(loaded), "port", true, step -> {});
            reported = translation.problems().stream()
                    .findFirst()
                    .map(first -> first.line() + ": " + first.reason())
                    .orElse("");
            failure = failure(program, translation, folder);
        } catch (RuntimeException e) {
            e.printStackTrace();
            failure = e.toString();
        }
        Verdict verdict = failure.isEmpty() ? Verdict.PASSED : reported.isEmpty() ? Verdict.SILENT : Verdict.REPORTED;
        if (verdict != Verdict.PASSED) {
            System.out.println(verdict + " " + program.name + ": "
                    + Outside.brief(
                            reported.isEmpty() || failure.contains(".java:") && !failure.startsWith("status")
                                    ? failure
                                    : reported));
        }
        return verdict;
    }

    private static String failure(Program program, Translation translation, Path folder)
            throws IOException, InterruptedException {
        Build build = new Build(translation, folder);
        if (!build.errors.isEmpty()) {
            return build.errors.get(0);
        }
        if (!build.warnings.isEmpty()) {
            return build.warnings.get(0);
        }
        Path input = Files.exists(program.input) ? program.input : Files.writeString(folder.resolve("input.txt"), "");
        String main = translation.main().stream()
                .filter(file -> file.name().simple().equals("Main"))
                .findFirst()
                .orElseThrow()
                .name()
                .qualified();
        Build.Run run = build.run(folder, input, LIMIT, List.of("-XX:TieredStopAtLevel=1", main));
        String expected = Files.exists(program.expected) ? read(program.expected) : "";
        return run.status() == 0 && run.output().equals(expected)
                ? ""
                : "status " + run.status() + ", printed " + run.output();
    }
}
