package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each file in {@code fixtures} must get exactly the findings that it marks. */
class FixturesTest {
    static List<Path> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/fixtures"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void findsWhatIsMarked(Path fixture) {
        JavaFileObject file = Javac.read(fixture);
        Javac.Run run = Javac.check(List.of(file));

        assertEquals(List.of(), run.errors());
        assertEquals(List.of(), run.result().notes());
        assertEquals(Javac.wanted(file), run.found(file));
        assertEquals(run.found(file).size(), run.result().findings().size(), "each finding appears once");
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void layoutMakesNoDifference(Path fixture) {
        String text = Javac.text(Javac.read(fixture));
        String name = fixture.getFileName().toString().replace(".java", "");
        String saved = "/* é 語 😀 */ " + text.replace("    ", "\t").replace("\n", "\r\n");

        assertEquals(messages(Javac.source(name, text)), messages(Javac.source(name, saved)));
    }

    private static List<String> messages(JavaFileObject file) {
        return Javac.check(List.of(file)).result().findings().stream()
                .map(finding -> Javac.lineOf(file, finding.span().start()) + finding.message())
                .toList();
    }
}
