package dev.goslice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each whole program in the guides compiles without a warning, and prints what is shown below it. */
class GuidesTest {
    private static final Pattern EXAMPLE =
            Pattern.compile("```java\n([^`]*public class (\\w+)[^`]*)```\n\n```text\n([^`]*)```");

    @ParameterizedTest
    @ValueSource(strings = {"porting.md", "library.md", "text.md", "concurrency.md"})
    void examplesPrintWhatIsShown(String page, @TempDir Path folder) throws Exception {
        String text = Files.readString(Path.of("../docs", page)).replace("\r\n", "\n");
        List<MatchResult> examples = EXAMPLE.matcher(text).results().toList();
        assertFalse(examples.isEmpty());
        for (MatchResult example : examples) {
            Path source = Files.writeString(folder.resolve(example.group(2) + ".java"), example.group(1));
            String[] arguments = {
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-Xlint:all",
                "-Werror",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString()
            };
            assertEquals(0, ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments));
            assertEquals(example.group(3), output(folder, example.group(2)));
        }
    }

    /** Runs the program in a JVM of its own, since {@code Go.run} ends the one that it is in. */
    private static String output(Path classes, String name) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
        Process program = new ProcessBuilder(java, "-cp", classPath, name)
                .redirectErrorStream(true)
                .start();
        String printed = new String(program.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, program.waitFor(), printed);
        return printed;
    }
}
