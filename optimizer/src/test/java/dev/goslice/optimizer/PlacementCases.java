package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Writes every origin of a slice with every use and element type, as a function in Go and in Java. Run on its own, it
 * records what the Go functions see; it uses only the JDK so that {@code java PlacementCases.java} can do that.
 */
final class PlacementCases {
    /** A paragraph of types.txt, origins.txt or uses.txt. */
    private record Part(String name, Map<String, String> conditions, String go, String java) {
        boolean suits(Part type, int goMinor) {
            return allows("types", type) && goMinor >= Integer.parseInt(conditions.getOrDefault("since", "0"));
        }

        boolean allows(String kind, Part other) {
            return List.of(conditions.getOrDefault(kind, other.name).split(",")).contains(other.name);
        }
    }

    private final Path folder;

    PlacementCases(Path folder) {
        this.folder = folder;
    }

    /**
     * Arguments: the folder of the parts, then each toolchain as {@code VERSION/ARCH=GOROOT}, oldest first. Writes a
     * line for each function, with the capacities it saw under each toolchain that differs from the one before.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        PlacementCases cases = new PlacementCases(Path.of(arguments[0]));
        Map<String, String> latest = new HashMap<>();
        Map<String, StringBuilder> lines = new LinkedHashMap<>();
        for (String toolchain : List.of(arguments).subList(1, arguments.length)) {
            String[] parts = toolchain.split("=", 2);
            for (String line : cases.runGo(parts[0], parts[1])) {
                String[] columns = line.split("\t", 2);
                if (!columns[1].equals(latest.put(columns[0], columns[1]))) {
                    lines.computeIfAbsent(columns[0], StringBuilder::new).append("\t" + parts[0] + "=" + columns[1]);
                }
            }
        }
        Files.write(cases.folder.resolve("recorded.tsv"), lines.values());
    }

    private List<String> runGo(String target, String goRoot) throws IOException, InterruptedException {
        String[] parts = target.split("[./]");
        Path source = Files.createTempFile("placement", ".go");
        List<String> output = new ArrayList<>();
        for (Part type : parts("types.txt")) {
            Files.writeString(source, goProgram(type, Integer.parseInt(parts[1])));
            ProcessBuilder go = new ProcessBuilder(goRoot + "/bin/go", "run", "-gcflags=-l", source.toString());
            go.environment().putAll(Map.of("GOROOT", goRoot, "GOARCH", parts[2], "CGO_ENABLED", "0"));
            Process process = go.redirectError(ProcessBuilder.Redirect.INHERIT).start();
            output.addAll(process.inputReader().lines().toList());
            if (process.waitFor() != 0) {
                throw new IOException("Go " + target + " failed on " + source);
            }
        }
        Files.delete(source);
        return output;
    }

    private String goProgram(Part type, int goMinor) throws IOException {
        StringBuilder functions = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (Part test : tests(type, goMinor)) {
            String end = endsInReturn(test.go) ? "" : "; return nil";
            functions.append("func %s(x string, n int) $S { %s%s }\n".formatted(test.name, test.go, end));
            calls.append("run(\"%s %s\", %2$s)\n".formatted(type.name, test.name));
        }
        String imports = functions.indexOf("slices.") < 0 ? "" : "; \"slices\"";
        imports += functions.indexOf("bytes.") < 0 ? "" : "; \"bytes\"";
        imports += functions.indexOf("strconv.") < 0 ? "" : "; \"strconv\"";
        imports += functions.indexOf("utf8.") < 0 ? "" : "; \"unicode/utf8\"";
        String[] names = type.go.split("; ");
        return ("package main\nimport (\"fmt\"; \"strings\"" + imports + ")\n"
                        + Files.readString(folder.resolve("helpers.go.txt"))
                        + (goMinor >= 18 ? "func identity[T any](v T) T { return v }\n" : "")
                        + functions + "func main() {\n" + calls + "}\n")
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
            for (Part test : tests(type, Integer.MAX_VALUE)) {
                String end = endsInReturn(test.java) ? "" : " return nil($T);";
                functions.append("static $S %s(String x, int n) { %s%s }\n".formatted(test.name, test.java, end));
                calls.append("case \"%s\" -> %1$s(x, n);\n".formatted(test.name));
            }
            String[] names = type.java.split("; ");
            String source =
                    """
                    import static dev.goslice.Go.*;
                    import dev.goslice.*;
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
                    source.replace("$E", names[0])
                            .replace("$V", names[1])
                            .replace("$S", names[2])
                            .replace("$T", names[3]));
        }
        return classes;
    }

    private static boolean endsInReturn(String code) {
        return code.matches(".*\\breturn [^;}]*;?");
    }

    private List<Part> tests(Part type, int goMinor) throws IOException {
        List<Part> tests = new ArrayList<>();
        for (Part origin : parts("origins.txt")) {
            for (Part use : parts("uses.txt")) {
                if (origin.suits(type, goMinor) && use.suits(type, goMinor) && use.allows("origins", origin)) {
                    String name = origin.name + "_" + use.name;
                    tests.add(new Part(name, Map.of(), origin.go + "; " + use.go, origin.java + " " + use.java));
                }
            }
        }
        return tests;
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
