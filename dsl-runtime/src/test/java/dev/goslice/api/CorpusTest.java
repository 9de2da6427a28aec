package dev.goslice.api;

import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every program of the corpus prints what its Go twin printed, bugs included. */
class CorpusTest {
    @TempDir
    static Path classes;

    static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("..", "testing/corpus"))) {
            return files.filter(file ->
                            file.toString().endsWith(".java") && Files.exists(file.resolveSibling("expected.txt")))
                    .sorted()
                    .toList();
        }
    }

    @BeforeAll
    static void compile() throws IOException {
        assertEquals(383, programs().size());
        String[] arguments = Stream.concat(
                        Stream.of(
                                "-proc:none", "-encoding", "UTF-8", "-cp", "target/classes", "-d", classes.toString()),
                        programs().stream().map(Path::toString))
                .toArray(String[]::new);
        assertEquals(0, ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void printsWhatGoPrinted(Path program) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, Go.class.getClassLoader())) {
            loader.loadClass(program.getFileName().toString().replace(".java", ""))
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        assertEquals(
                Files.readString(program.resolveSibling("expected.txt")), printed.toString(StandardCharsets.UTF_8));
    }
}
