package dev.goslice.cli;

import static dev.goslice.cli.Invocation.goslice;
import static dev.goslice.cli.Sources.LOST;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixCommandTest {
    private static final String FOUND = LOST.replace("append(", "s = append(");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, '', \\n",
        "UTF-8, \uFEFF, \\r\\n",
        "UTF-8, '', \\r",
        "windows-1252, '', \\r\\n",
        "UTF-16LE, \uFEFF, \\r\\n"
    })
    void everyOtherByteStays(Charset encoding, String mark, String lineEnd) throws IOException {
        UnaryOperator<String> saved = text -> mark
                + text.strip()
                        .replace("        ", "\t/* \u00e9\u20ac */")
                        .replace("\n", " " + lineEnd.translateEscapes());
        Path file = Files.writeString(folder.resolve("my Lost.java"), saved.apply(LOST), encoding);
        String said = goslice("fix", "--encoding", encoding, file).exitedWith(0).out();
        assertTrue(said.startsWith(file + ":8: fixed: [DiscardedAppend] "), said);
        assertArrayEquals(saved.apply(FOUND).getBytes(encoding), Files.readAllBytes(file));
        assertEquals(new Invocation(0, "", ""), goslice("fix", "--encoding", encoding, file));
    }

    @Test
    void diffWritesNothing() throws IOException {
        String text = LOST.strip();
        Path file = Files.writeString(folder.resolve("Lost.java"), text);
        assertEquals(
                """
                --- %1$s
                +++ %1$s
                @@ -5,7 +5,7 @@
                 public class Lost {
                     public static void main(String[] args) throws Exception {
                         LongSlice s = ints(1);
                -        append(s, 2);
                +        s = append(s, 2);
                         println(s);
                     }
                 }
                \\ No newline at end of file
                """.formatted(file),
                goslice("fix", "--diff", file).exitedWith(1).out());
        assertEquals(text, Files.readString(file));
    }

    @Test
    void aFixThatWouldNotCompileIsLeftOutAndTheOthersApplied() throws IOException {
        String source = Sources.program("Mixed", """
                final LongSlice fixed = ints(1);
                append(fixed, 2);
                LongSlice s = ints(1);
                append(s, 2);
                append(s, 3);
                println(fixed, s);""");
        Path file = Files.writeString(folder.resolve("Mixed.java"), source);
        assertEquals(
                List.of("Mixed.java:8 warning DiscardedAppend"),
                goslice("fix", file).exitedWith(1).findings());
        assertEquals(source.replace("append(s", "s = append(s"), Files.readString(file));
    }

    @Test
    void codeThatDoesNotCompileIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("Lost.java"), LOST);
        Files.writeString(folder.resolve("Broken.java"), "class Broken {");
        goslice("fix", folder).refused("nothing was changed");
        assertEquals(LOST, Files.readString(file));
    }

    @Test
    void theCorpusEndsUpPrintingWhatWasIntended() throws Exception {
        Properties intended = new Properties();
        try (InputStream resource = getClass().getResourceAsStream("/intended.properties")) {
            intended.load(resource);
        }
        Path sources = Files.createDirectory(folder.resolve("sources"));
        List<Path> originals = new ArrayList<>(Sources.under(Sources.CORPUS.resolve("bugs")));
        originals.addAll(Sources.under(Sources.CORPUS.resolve("clean")));
        for (Path original : originals) {
            Files.copy(original, sources.resolve(original.getFileName()));
        }
        assertTrue(goslice("fix", sources).status() < 2);
        assertEquals("", goslice("fix", "--diff", sources).out());
        Path classes = folder.resolve("classes");
        Sources.build(Sources.under(sources), classes);

        List<String> cured = new ArrayList<>();
        for (Path original : originals) {
            if (Files.mismatch(original, sources.resolve(original.getFileName())) >= 0) {
                String name = original.getParent().getFileName().toString();
                assertTrue(intended.containsKey(name), name + " is correct, and was changed");
                Invocation run = Invocation.finish(Invocation.start(classes, name), "");
                assertEquals(intended.getProperty(name) + "\n", run.out(), name);
                cured.add(name);
            }
        }
        assertTrue(cured.size() >= 20, "only " + cured);
    }
}
