package dev.goslice.cli.fix;

import static java.util.Collections.nCopies;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.checker.Options;
import dev.goslice.cli.compile.ClassPath;
import dev.goslice.cli.compile.Javac;
import dev.goslice.cli.compile.Monitor;
import dev.goslice.cli.compile.Workspace;
import dev.goslice.cli.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkspaceFixTest {
    /** Assigning to {@code captured} would not compile. */
    private static final String HALF_FIXABLE = """
            static Runnable m#(LongSlice captured) {
                LongSlice free = ints(1);
                free.append(2);
                captured.append(3);
                println(free);
                return () -> println(captured);
            }
            """;

    private int compilations;

    private static String source(int copies, String member, String rest) {
        String members = IntStream.range(0, copies)
                .mapToObj(i -> member.replace("#", String.valueOf(i)))
                .collect(Collectors.joining());
        return "import static dev.goslice.Go.*;\nimport dev.goslice.*;\nclass A { static class B {\n" + members + rest
                + "}}";
    }

    private String fix(String text) {
        return fix(List.of(text)).get(0);
    }

    /** Each text gets a file and a package of its own. */
    private List<String> fix(List<String> texts) {
        Path folder = Path.of("").toAbsolutePath();
        List<SourceFile> files = IntStream.range(0, texts.size())
                .mapToObj(
                        i -> new SourceFile(folder.resolve("p" + i + "/A.java"), "package p" + i + ";" + texts.get(i)))
                .toList();
        compilations = 0;
        try (Javac javac = new Javac(ClassPath.parse(List.of(), folder), Options.DEFAULTS)) {
            Workspace workspace = Workspace.forCommand(javac);
            WorkspaceFix fix = WorkspaceFix.of(workspace.check(files, Monitor.NONE), changed -> {
                compilations++;
                return workspace.check(changed, Monitor.NONE);
            });
            return fix.report().files().stream()
                    .map(file -> file.file().text().split(";", 2)[1])
                    .toList();
        }
    }

    @Test
    void fixesThatFailInManyMethodsAndFilesShareTheirCompilations() {
        String text = source(3, HALF_FIXABLE, "");
        assertEquals(nCopies(30, text.replace("free.append", "free = free.append")), fix(nCopies(30, text)));
        assertEquals(2, compilations);
    }

    @Test
    void fixesThatAllWorkTakeOneCompilation() {
        String text = source(3, HALF_FIXABLE.replace("captured.append(3);", ""), "");
        assertEquals(nCopies(30, text.replace("free.append", "free = free.append")), fix(nCopies(30, text)));
        assertEquals(1, compilations);
    }

    @Test
    void aFixThatOnlyMovesTheFindingToAnotherMethodIsLeftOut() {
        String text = source(5, HALF_FIXABLE, """
                static LongSlice with(LongSlice s) {
                    s.append(1);
                    return s;
                }
                static void caller(LongSlice s) {
                    with(s);
                    println(s);
                }
                """);
        assertEquals(text.replace("free.append", "free = free.append"), fix(text));
    }

    @Test
    void offsetsGoBackThroughEdits() {
        List<TextEdit> edits = List.of(new TextEdit(1, 1, "XY"), new TextEdit(2, 5, "Z"));
        assertEquals("aXYbZfg", TextEdit.apply("abcdefg", edits));
        IntUnaryOperator before = TextEdit.offsetsBefore(edits);
        assertEquals(
                List.of(0, 1, 1, 1, 2, 5, 6),
                IntStream.range(0, 7).map(before).boxed().toList());
    }
}
