package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes functions that make a slice and use it, each in Go and in Java. Run on its own, it records what the Go
 * functions see; it uses only the JDK so that {@code java PlacementCases.java} can do that.
 */
final class PlacementCases {
    /** A set of functions and how Go builds them. Each has a recording, named after it in lower case. */
    enum Suite {
        /** Every origin with every use and element type, with {@code -gcflags=-l}. */
        NOT_INLINED,

        /** The same, with plain {@code go build}. */
        INLINED,

        /** A sample of origins and uses with a helper between them, with plain {@code go build}. */
        HELPERS;

        String file() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-') + ".tsv";
        }
    }

    /** A paragraph of one of the text files. */
    private record Part(String name, Map<String, String> conditions, String go, String java) {
        boolean suits(Part type) {
            return allows("types", type);
        }

        boolean allows(String kind, Part other) {
            return List.of(conditions.getOrDefault(kind, other.name).split(",")).contains(other.name);
        }

        int number(String condition, int otherwise) {
            return Integer.parseInt(conditions.getOrDefault(condition, "" + otherwise));
        }
    }

    /** A function's name, the oldest Go that can build it, and in each language its helpers, a bar, and its body. */
    private record Case(String name, int since, String go, String java) {}

    /** Another seed gives other helpers, to record and compare in a copy of the folder. */
    private static final int SEED = Integer.getInteger("placement.seed", 1);

    private static final int HELPERS_PER_TYPE = 160;
    private static final int HELPERS_ON_BYTES = 760;
    private static final int MOST_PADDING = 24;
    private static final Pattern COST =
            Pattern.compile("inline (?:\\S+\\.)?[hc](\\d+)(?:_(?:closure|capturedAnd)\\w+\\.func1)?[ :].*?cost (\\d+)");

    private final Path folder;
    private final Suite suite;

    PlacementCases(Path folder, Suite suite) {
        this.folder = folder;
        this.suite = suite;
    }

    /**
     * Arguments: the folder of the parts, a suite, then each toolchain as {@code VERSION/ARCH=GOROOT}, oldest first.
     * Writes a line for each function, with what it saw under each toolchain that differs from the one before: the
     * capacities, after the helper's cost and a colon if Go printed that.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        PlacementCases cases = new PlacementCases(Path.of(arguments[0]), Suite.valueOf(arguments[1]));
        Map<String, String> latest = new HashMap<>();
        Map<String, StringBuilder> lines = new LinkedHashMap<>();
        for (String toolchain : List.of(arguments).subList(2, arguments.length)) {
            String[] parts = toolchain.split("=", 2);
            for (Part type : cases.parts("types.txt")) {
                for (String line : cases.runGo(type, parts[0], parts[1])) {
                    String[] columns = line.split("\t", 2);
                    if (!columns[1].equals(latest.put(columns[0], columns[1]))) {
                        lines.computeIfAbsent(columns[0], StringBuilder::new)
                                .append("\t" + parts[0] + "=" + columns[1]);
                    }
                }
            }
        }
        Files.write(cases.folder.resolve(cases.suite.file()), lines.values());
    }

    private List<String> runGo(Part type, String target, String goRoot) throws IOException, InterruptedException {
        String[] parts = target.split("[./]");
        Path source = Files.createTempFile("placement", ".go");
        Path messages = Files.createTempFile("placement", ".txt");
        Files.writeString(source, goProgram(type, Integer.parseInt(parts[1])));
        String flags = suite == Suite.NOT_INLINED ? "-l" : suite == Suite.HELPERS ? "-m -m" : "";
        ProcessBuilder go = new ProcessBuilder(goRoot + "/bin/go", "run", "-gcflags=" + flags, source.toString());
        go.environment().putAll(Map.of("GOROOT", goRoot, "GOARCH", parts[2], "CGO_ENABLED", "0"));
        Process process = go.redirectError(messages.toFile()).start();
        List<String> output = process.inputReader().lines().toList();
        if (process.waitFor() != 0) {
            throw new IOException("Go " + target + " failed on " + source + "; see " + messages);
        }
        Map<String, String> costs = new HashMap<>();
        COST.matcher(Files.readString(messages))
                .results()
                .forEach(cost -> costs.putIfAbsent(cost.group(1), cost.group(2)));
        Files.delete(source);
        Files.delete(messages);
        return output.stream()
                .map(line -> {
                    String cost = costs.get(line.replaceFirst("\\w+ c(\\d+)_.*", "$1"));
                    return cost == null ? line : line.replace("\t", "\t" + cost + ":");
                })
                .toList();
    }

    private String goProgram(Part type, int goMinor) throws IOException {
        StringBuilder functions = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (Case test : cases(type)) {
            if (test.since <= goMinor) {
                String[] code = test.go.split("\\|", 2);
                String end = endsInReturn(code[1]) ? "" : "; return nil";
                functions.append("%s\n$NOINLINE func %s(x string, n int) $S { %s%s }\n"
                        .formatted(code[0], test.name, code[1], end));
                calls.append("run(\"%s %s\", %2$s)\n".formatted(type.name, test.name));
            }
        }
        StringBuilder imports = new StringBuilder();
        for (String path : List.of("slices", "bytes", "strconv", "unicode/utf8", "encoding/binary")) {
            if (functions.indexOf(path.replaceFirst(".*/", "") + ".") >= 0) {
                imports.append("; \"" + path + "\"");
            }
        }
        String[] names = type.go.split("; ");
        return ("package main\nimport (\"fmt\"; \"strings\"" + imports + ")\n"
                        + Files.readString(folder.resolve("helpers.go.txt"))
                        + (goMinor >= 18 ? "func identity[T any](v T) T { return v }\n" : "")
                        + functions + "func main() {\n" + calls + "}\n")
                .replace("$NOINLINE ", "\n//go:noinline\n")
                .replace("$S", "[]$E")
                .replace("$E", names[0])
                .replace("$V", names[1]);
    }

    /** A class for each element type, by name. It maps the name of a function to the capacities it saw. */
    Map<String, String> javaClasses() throws IOException {
        Map<String, String> classes = new LinkedHashMap<>();
        for (Part type : parts("types.txt")) {
            StringBuilder functions = new StringBuilder();
            StringBuilder calls = new StringBuilder();
            for (Case test : cases(type)) {
                String[] code = test.java.split("\\|", 2);
                String end = endsInReturn(code[1]) ? "" : " return nil($T);";
                functions.append("%s $NOINLINE static $S %s(String x, int n) { %s%s }\n"
                        .formatted(code[0], test.name, code[1], end));
                calls.append("case \"%s\" -> %1$s(x, n);\n".formatted(test.name));
            }
            String[] names = type.java.split("; ");
            String source =
                    """
                    import static dev.goslice.Go.*;
                    import dev.goslice.*;
                    import dev.goslice.encoding.binary.Binary;
                    import java.util.*;
                    import java.util.function.*;
                    public class Of%s implements UnaryOperator<String> {
                    %s%s
                    public String apply(String name) {
                        return run((x, n) -> switch (name) { %s default -> throw new AssertionError(name); });
                    }}
                    """.formatted(type.name, Files.readString(folder.resolve("Helpers.java.txt")), functions, calls);
            classes.put(
                    "Of" + type.name,
                    source.replace("$NOINLINE", "@NoInline")
                            .replace("$E", names[0])
                            .replace("$V", names[1])
                            .replace("$S", names[2])
                            .replace("$T", names[3]));
        }
        return classes;
    }

    private static boolean endsInReturn(String code) {
        return code.matches(".*\\breturn [^;}]*;?");
    }

    private List<Case> cases(Part type) throws IOException {
        List<Part> origins = parts("origins.txt").stream()
                .filter(origin -> origin.suits(type))
                .toList();
        List<Part> uses =
                parts("uses.txt").stream().filter(use -> use.suits(type)).toList();
        if (suite == Suite.HELPERS) {
            return helpers(
                    type,
                    origins,
                    uses.stream()
                            .filter(use -> !use.conditions.containsKey("origins"))
                            .toList());
        }
        List<Case> cases = new ArrayList<>();
        for (Part origin : origins) {
            for (Part use : uses) {
                if (use.allows("origins", origin)) {
                    cases.add(new Case(
                            origin.name + "_" + use.name,
                            Math.max(origin.number("since", 0), use.number("since", 0)),
                            "|" + origin.go + "; " + use.go,
                            "|" + origin.java + " " + use.java));
                }
            }
        }
        return cases;
    }

    private List<Case> helpers(Part type, List<Part> origins, List<Part> uses) throws IOException {
        Random random = new Random(31L * SEED + type.name.hashCode());
        List<Part> shapes = parts("shapes.txt");
        List<Part> padding = parts("padding.txt");
        List<Case> cases = new ArrayList<>();
        while (cases.size() < (type.name.equals("byte") ? HELPERS_ON_BYTES : HELPERS_PER_TYPE)) {
            Part shape = pick(shapes, random);
            Part origin = pick(origins, random);
            Part use = pick(uses, random);
            if (shape.allows("origins", origin)) {
                Part pad = pad(padding, random);
                String helper = "h" + cases.size();
                cases.add(new Case(
                        "c%d_%s_%s_%s".formatted(cases.size(), shape.name, origin.name, use.name),
                        Math.max(origin.number("since", 0), use.number("since", 0)),
                        fill(shape.go.replace("$PAD; ", pad.go), origin.go, use.go, helper),
                        fill(shape.java.replace("$PAD ", pad.java), origin.java, use.java, helper)));
            }
        }
        return cases;
    }

    /** Short runs are the most common, since only a cheap helper is inlined. */
    private static Part pad(List<Part> padding, Random random) {
        StringBuilder go = new StringBuilder();
        StringBuilder java = new StringBuilder();
        for (int left = (int) (Math.pow(random.nextDouble(), 2.5) * MOST_PADDING); left > 0; ) {
            Part statement = pick(padding, random);
            if (random.nextInt(statement.number("rare", 1)) == 0) {
                go.append(statement.go.replace("$N", "p" + left)).append("; ");
                java.append(statement.java.replace("$N", "p" + left--)).append(' ');
            }
        }
        return new Part("", Map.of(), go.toString(), java.toString());
    }

    private static String fill(String shape, String origin, String use, String helper) {
        return shape.replace("$ORIGIN", origin)
                .replace("$FIRST", origin.replaceAll("\\bs\\b", "r"))
                .replace("$USE", use)
                .replace("$H", helper);
    }

    private static Part pick(List<Part> parts, Random random) {
        return parts.get(random.nextInt(parts.size()));
    }

    private List<Part> parts(String file) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(file)).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < lines.size(); i += 3) {
            String[] heading = lines.get(i).split(" ");
            Map<String, String> conditions = new HashMap<>();
            Stream.of(heading).skip(1).map(word -> word.split("=")).forEach(pair -> conditions.put(pair[0], pair[1]));
            parts.add(new Part(
                    heading[0],
                    conditions,
                    lines.get(i + 1).substring("go   ".length()),
                    lines.get(i + 2).substring("java ".length())));
        }
        return parts;
    }
}
