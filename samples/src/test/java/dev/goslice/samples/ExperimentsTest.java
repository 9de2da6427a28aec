package dev.goslice.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Under each version, the port of an experiment prints what {@code testing/oracle/experiments} recorded from that Go. */
class ExperimentsTest {
    static List<Path> recordings() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/experiments"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void printsWhatGoPrints(Path recording) throws IOException, InterruptedException {
        String name = recording.getParent().getFileName().toString();
        Process port = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dgoslice.go=" + recording.getFileName().toString().replace(".txt", ""),
                        "dev.goslice.samples." + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1))
                .redirectErrorStream(true)
                .start();
        assertEquals(
                Files.readString(recording), new String(port.getInputStream().readAllBytes(), UTF_8));
        assertEquals(0, port.waitFor());
    }
}
