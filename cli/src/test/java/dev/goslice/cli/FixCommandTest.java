package dev.goslice.cli;

import static dev.goslice.cli.Invocation.goslice;
import static dev.goslice.cli.Sources.LOST;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    void oneClipDoesNotHideAnotherForkOfTheField() throws IOException {
        String source = """
                import dev.goslice.*;

                public class Trail {
                    private LongSlice steps = Go.nil(Go.INT);

                    public void walk(long step) { this.steps = steps.append(step); }
                    public LongSlice with(long step) { return steps.append(step); }
                    // more
                }
                """;
        Path file = Files.writeString(folder.resolve("Trail.java"), source);
        goslice("fix", file).exitedWith(0);

        Files.writeString(file, source.replace("// more", """
                public void tell(java.util.function.Consumer<LongSlice> anyone) { anyone.accept(steps.append(0)); }"""));
        Invocation fix = goslice("fix", file);
        assertEquals(Files.readString(file).contains("accept(steps.") ? 1 : 0, fix.status());
    }

    @Test
    void codeThatDoesNotCompileIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("Lost.java"), LOST);
        Files.writeString(folder.resolve("Broken.java"), "class Broken {");
        goslice("fix", folder).refused("nothing was changed");
        assertEquals(LOST, Files.readString(file));
    }

    @Test
    void codeThatMayBeMeantAsWrittenIsReportedAndLeftAlone() throws IOException {
        String source = Sources.program("Meant", """
                ByteSlice code = fromString(args[0]);
                long jump = 10 + code.get(1);
                GoString last = args.length > 1 ? string(args[1]) : null;
                boolean repeated = last == string(code);
                LongSlice shifted = make(INT, code.len());
                for (String arg : args) shifted = append(shifted, arg.length());
                println(jump, repeated, shifted);""");
        Path file = Files.writeString(folder.resolve("Meant.java"), source);
        assertTrue(goslice("fix", file)
                .exitedWith(1)
                .findings()
                .containsAll(List.of(
                        "Meant.java:8 warning SignedByte",
                        "Meant.java:10 warning ValueIdentity",
                        "Meant.java:11 warning MakeThenAppend")));
        assertEquals(source, Files.readString(file));
    }
}
