package dev.goslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mistake in a template is reported where it stands. */
class TemplatesTest {
    private static Method expander;

    @BeforeAll
    static void compileTheExpander(@TempDir Path classes) throws IOException, ReflectiveOperationException {
        String[] arguments = {"-proc:none", "-d", classes.toString(), "src/build/ExpandTemplates.java"};
        assertEquals(0, ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments));
        ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
        expander = loader.loadClass("ExpandTemplates").getMethod("main", String[].class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a;$x$                       | A.java.template:2: unknown variable x
            a;#for x 1;#if y 1;#end;#end | A.java.template:3: unknown variable y
            a;#for x 1;b                | A.java.template:2: no #end for this block
            a;#end                      | A.java.template:2: unexpected #end
            a;#fro x 1                  | A.java.template:2: unexpected #fro
            a;#let                      | A.java.template:2: #let needs a name
            a;#for x:y 1;#end           | A.java.template:2: 1 does not match x:y
            #let n x;$list(v@)$         | A.java.template:2: n is 'x', which is no count
            a;#include none.part        | A.java.template:2: there is no file none.part
            a;b;#include p.part         | p.part:2: unknown variable z, included at A.java.template:3
            """)
    void anErrorNamesItsFileAndLine(String lines, String message, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("primitives.txt"), "Name\nInt\n");
        Files.writeString(folder.resolve("p.part"), "a\n$z$\n");
        Files.writeString(folder.resolve("A.java.template"), lines.replace(';', '\n'));
        assertMistake(message, folder);
    }

    @Test
    void soDoesARowOfTheTableWithTooFewColumns(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("primitives.txt"), "# Kinds\nName | Box\nInt\n");
        assertMistake("primitives.txt:3: 1 columns, where the heading has 2", folder);
    }

    private static void assertMistake(String message, Path folder) {
        String[] arguments = {folder.toString(), folder.resolve("out").toString()};
        Throwable thrown =
                assertThrows(InvocationTargetException.class, () -> expander.invoke(null, (Object) arguments));
        assertEquals(message, thrown.getCause().getMessage());
    }
}
