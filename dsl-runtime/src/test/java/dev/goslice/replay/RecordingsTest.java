package dev.goslice.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.Go;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays what {@code testing/oracle/record slices} recorded, in a class loader for each Go version and architecture. */
class RecordingsTest {
    /** Of the toolchains that printed the same, the oldest and the newest: behaviour changes only between those. */
    static Stream<String> boundaries() throws IOException {
        return lines("index.txt").stream()
                .collect(Collectors.groupingBy(row -> row.split(" ")[3], TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(rows -> Stream.of(rows.get(0), rows.get(rows.size() - 1)))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("boundaries")
    void printsWhatGoPrinted(String row) throws Exception {
        String[] columns = row.split(" ");
        List<String> script = lines(columns[2]);
        List<String> expected = lines(columns[3]);
        List<String> actual = runnerFor(columns[0], columns[1]).apply(script);
        assertEquals(expected.size(), actual.size());
        for (int i = 0; i < script.size(); i++) {
            int line = i;
            assertEquals(expected.get(i), actual.get(i), () -> row + ", line " + (line + 1) + ": " + script.get(line));
        }
    }

    /** The figures in docs/library.md. */
    @ParameterizedTest
    @CsvSource({
        "capacities, 8, grow, 11874",
        "capacities, 8, type, 31",
        "programs, 8, (?!type ), 21824",
        "slices, 21, (?!type ), 13440",
        "sequences, 23, (?!type |valueType ), 15680"
    })
    void recordingsHaveThePublishedSizes(String script, int oldest, String command, int count) throws IOException {
        assertEquals(
                count,
                lines(script + ".gz").stream()
                        .filter(Pattern.compile("^" + command).asPredicate())
                        .count());
        List<String> toolchains = Stream.of("amd64", "386")
                .flatMap(architecture ->
                        IntStream.rangeClosed(oldest, 26).mapToObj(minor -> "1." + minor + " " + architecture))
                .toList();
        assertEquals(
                toolchains,
                lines("index.txt").stream()
                        .map(row -> row.split(" "))
                        .filter(columns -> columns[2].equals(script + ".gz"))
                        .map(columns -> columns[0] + " " + columns[1])
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"go1.17.13, 1024", "1.21.5, 848", "go1.18, 848", "1.9, 1024"})
    void understandsReleaseNames(String version, String capacity) throws Exception {
        assertEquals(
                capacity,
                runnerFor(version, "amd64")
                        .apply(List.of("type int64", "grow 512 512 1"))
                        .get(1));
    }

    @ParameterizedTest
    @CsvSource({
        "1.27, amd64, unknown Go version '1.27': choose from 1.8 to 1.26",
        "1.7, amd64, unknown Go version '1.7'",
        "1.210, amd64, unknown Go version '1.210'",
        "1.21.x, amd64, unknown Go version '1.21.x'",
        "'', amd64, unknown Go version ''",
        "1.21, arm64, unknown architecture 'arm64': choose amd64 or 386"
    })
    void refusesWhatItCannotReproduce(String version, String architecture, String message) {
        Error error = assertThrows(ExceptionInInitializerError.class, () -> runnerFor(version, architecture));
        assertTrue(error.getMessage().startsWith(message), error.getMessage());
    }

    private static UnaryOperator<List<String>> runnerFor(String version, String architecture) throws Exception {
        return under(version, architecture, ScriptRunner.class);
    }

    /** An instance of the class, on a copy of the library that reproduces this toolchain. */
    @SuppressWarnings("unchecked")
    static UnaryOperator<List<String>> under(
            String version, String architecture, Class<? extends UnaryOperator<List<String>>> runner) throws Exception {
        URL[] classPath = {location(Go.class), location(runner)};
        ClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader());
        Properties original = (Properties) System.getProperties().clone();
        try {
            System.setProperty("goslice.go", version);
            System.setProperty("goslice.arch", architecture);
            Class.forName(Go.class.getName(), true, loader);
        } finally {
            System.setProperties(original);
        }
        return (UnaryOperator<List<String>>)
                loader.loadClass(runner.getName()).getConstructor().newInstance();
    }

    private static URL location(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    private static List<String> lines(String name) throws IOException {
        return Recording.lines("slices/" + name);
    }
}
