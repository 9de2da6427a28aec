package dev.goslice.concurrency;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.goslice.replay.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@link Endings}, and looks at the status, the output and the first line of errors. */
class ProgramsTest {
    @TempDir
    Path folder;

    static List<List<String>> recorded() throws IOException {
        return Recording.rows("values/goroutine-endings.tsv");
    }

    @ParameterizedTest
    @MethodSource("recorded")
    void aProgramEndsAsInGo(List<String> row) throws IOException, InterruptedException {
        assumeTrue(!row.get(0).equals("map writes") || Runtime.getRuntime().availableProcessors() > 1);
        assertEquals(row.subList(1, 4), ending(row.get(0)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"platform", "pool"})
    void thereIsNoDeadlockWhileAJavaThreadCouldEndIt(String kind) throws IOException, InterruptedException {
        assertEquals(List.of("0", "woken", ""), ending(kind));
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void thereIsNoDeadlockWhileAVirtualThreadCouldEndIt() throws IOException, InterruptedException {
        assertEquals(List.of("0", "woken", ""), ending("virtual"));
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void aHundredThousandGoroutinesFitInAGibibyte() throws IOException, InterruptedException {
        assertEquals(List.of("0", "100001 100000", ""), ending("many"));
    }

    private List<String> ending(String name) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process program = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx1g",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Endings.class.getName(),
                        name)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertTrue(program.waitFor(2, TimeUnit.MINUTES), "it hung");
        } finally {
            program.destroyForcibly();
        }
        return List.of(
                String.valueOf(program.exitValue()),
                Files.readString(out),
                Files.readString(err).lines().findFirst().orElse(""));
    }
}
