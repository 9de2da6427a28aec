package dev.goslice.optimizer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a buggy program prints depends on its capacities, so the corpus checks placement on whole programs. */
class RewrittenCorpusTest {
    @Test
    void everyProgramPrintsWhatGoPrinted(@TempDir Path folder) throws IOException, ReflectiveOperationException {
        Map<String, String> sources = new HashMap<>();
        Map<String, String> expected = new TreeMap<>();
        try (Stream<Path> files = Files.walk(Path.of("..", "testing/corpus"))) {
            for (Path output :
                    files.filter(file -> file.endsWith("expected.txt")).toList()) {
                String name = output.getParent().getFileName().toString();
                sources.put(name, Files.readString(output.resolveSibling(name + ".java")));
                expected.put(name, Files.readString(output));
            }
        }
        assertEquals(383, sources.size());

        PrintStream console = System.out;
        try (URLClassLoader loader =
                Compiled.of(folder, sources, "-g").rewritten().load("1.26/amd64")) {
            for (Map.Entry<String, String> program : expected.entrySet()) {
                ByteArrayOutputStream printed = new ByteArrayOutputStream();
                System.setOut(new PrintStream(printed, true, UTF_8));
                loader.loadClass(program.getKey())
                        .getMethod("main", String[].class)
                        .invoke(null, (Object) new String[0]);
                assertEquals(program.getValue(), printed.toString(UTF_8), program.getKey());
            }
        } finally {
            System.setOut(console);
        }
    }
}
