package dev.goslice.port.java;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Go's strings, comments and names stay text in the Java. */
class TextTest {
    private static final List<String> PIECES = List.of(
            "\\",
            "u",
            "u000a",
            "*",
            "/",
            "\"",
            "'",
            "\r",
            "\n",
            "\0",
            "\1",
            "\5",
            "7",
            "@deprecated",
            "{@",
            "é",
            "\u2028",
            "😀",
            " ");

    @Test
    void javacReadsBackAnyStringAndIgnoresAnyComment(@TempDir Path folder)
            throws IOException, ReflectiveOperationException {
        Random random = new Random(1);
        List<String> texts = new ArrayList<>();
        JavaClass source = new JavaClass(new ClassName("sample", "Texts"));
        source.setHeader("\npublic class Texts");
        for (int i = 0; i < 500; i++) {
            String text = String.join(
                    "", random.ints(6, 0, PIECES.size()).mapToObj(PIECES::get).toList());
            texts.add(text);
            source.add(
                    JavaClass.Section.FIELDS,
                    i,
                    "\n/** " + Literals.javadocLine(text) + " */\npublic static final " + JavaType.STRING + " TEXT" + i
                            + " = " + Literals.string(text) + "; //" + Literals.commentLine(text));
        }
        Path file = Files.writeString(
                folder.resolve("Texts.java"),
                new FileWriter(source, Set.of(), List.of()).write().text());

        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-Xlint:all",
                                "-Werror",
                                "-encoding",
                                "UTF-8",
                                "-cp",
                                "" + folder,
                                "-d",
                                "" + folder,
                                "" + file));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (int i = 0; i < texts.size(); i++) {
                assertEquals(
                        texts.get(i),
                        loader.loadClass("sample.Texts").getField("TEXT" + i).get(null));
            }
        }
    }

    @Test
    void namesFollowJavasConventionsAndKeepClearOfItsWords() {
        assertEquals(
                List.of("httpServer", "url", "class_", "x"),
                List.of("HTTPServer", "URL", "class", "X").stream()
                        .map(Identifiers::variable)
                        .toList());
        assertEquals(
                List.of("readAll", "goNew", "goWait", "goMain"),
                List.of("ReadAll", "New", "Wait", "Main").stream()
                        .map(Identifiers::method)
                        .toList());
        assertEquals("MAX_HTTP_SIZE", Identifiers.constant("maxHTTPSize"));
        assertEquals(
                List.of("godiff", "_3d_", "import_"),
                List.of("go-diff", "3d", "import").stream()
                        .map(Identifiers::packagePart)
                        .toList());
    }

    @Test
    void aClassThatANeighbourHidesIsWrittenInFull() {
        JavaClass source = new JavaClass(new ClassName("sample", "User"));
        source.setHeader("\nclass User");
        source.add(
                JavaClass.Section.FIELDS,
                0,
                "\n" + JavaType.of(List.class, JavaType.STRING) + " a;\n" + new ClassName("sample", "String") + " b;");

        String text = new FileWriter(source, Set.of("User", "String"), List.of())
                .write()
                .text();

        assertTrue(
                text.contains("import java.util.List;") && text.contains("List<java.lang.String> a;\n    String b;"),
                text);
    }
}
