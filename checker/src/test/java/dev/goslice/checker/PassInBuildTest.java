package dev.goslice.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the class-file pass leaves depends on the sources alone, and keeps what other tools have done. */
class PassInBuildTest extends Builds {
    private static final int CALLERS = 60;

    @Test
    void classesDoNotDependOnTheOrderOfFilesOrOnTheLastBuild() throws IOException {
        List<String> files = new ArrayList<>();
        for (int i = 0; i < CALLERS; i++) {
            files.add(write(
                    "Caller" + i,
                    "int run(String x) { ByteSlice s = fromString(x); Callee.Inner.take(s); return cap(s); }"));
        }
        files.add(write("Callee", "static class Inner { static void take(ByteSlice s) { s.set(0, 1); } }"));
        List<String> notEscaping = classesOf(files);

        write("Callee", "static class Inner { static ByteSlice kept; static void take(ByteSlice s) { kept = s; } }");
        List<String> calleeLast = classesOf(files);
        Collections.reverse(files);

        assertEquals(classesOf(files), calleeLast);
        assertNotEquals(notEscaping.get(1), calleeLast.get(1), "a caller");
    }

    @Test
    void whatAnotherToolWritesAtTheEndOfTheBuildIsKept() throws IOException {
        List<String> files = new ArrayList<>();
        for (int i = 0; i < CALLERS; i++) {
            files.add(write("A" + i, "void run(String x) { Last.take(fromString(x + \"before\")); }"));
        }
        files.add(write("Last", "static void take(ByteSlice s) {}"));
        JavaCompiler compiler = javax.tools.ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, manager, null, options(), null, manager.getJavaFileObjectsFromStrings(files));
            task.addTaskListener(new TaskListener() {
                @Override
                public void finished(TaskEvent event) {
                    for (int i = 0; i < CALLERS && event.getKind() == TaskEvent.Kind.COMPILATION; i++) {
                        replaceIn(classes.resolve("A" + i + ".class"), "before", "edited");
                    }
                }
            });
            assertTrue(task.call());
        }

        for (int i = 0; i < CALLERS; i++) {
            String contents = Files.readString(classes.resolve("A" + i + ".class"), ISO_8859_1);
            assertTrue(contents.contains("edited") && contents.contains("dev/goslice/Hooks"), "A" + i);
        }
    }

    /** Go decides for a whole variable, so only the one that is assigned again shares the later value's escape. */
    @ParameterizedTest
    @ValueSource(strings = {"-g", "-g:source,lines", "-g:none"})
    void variablesAreToldApartWithOrWithoutDebugInformation(String debug) throws Exception {
        String file = write("Blocks", """
                static ByteSlice kept;
                static int siblings(String x) {
                    int seen;
                    { ByteSlice s = fromString(x); s.set(0, 1); seen = cap(s); } { ByteSlice t; t = fromString(x); kept = t; }
                    return seen;
                }
                static int reassigned(String x) {
                    ByteSlice s = fromString(x); s.set(0, 1); int seen = cap(s); s = fromString(x); kept = s;
                    return seen;
                }
                public static String run(String x) {
                    java.util.function.IntSupplier inLambda = () -> {
                        int seen;
                        { var s = fromString(x); s.set(0, 1); seen = cap(s); }
                        { var t = fromString(x); kept = t; }
                        return seen;
                    };
                    return siblings(x) + " " + reassigned(x) + " " + inLambda.getAsInt();
                }
                """);
        assertEquals(new Build(true, ""), javac(debug, file));
        assertEquals("32 8 32", run("Blocks"));
    }

    @Test
    void callsToAnyModuleOfTheJdkAreUnknownCode() throws Exception {
        String file = write("Modules", """
                static Object unused(ByteSlice s, org.w3c.dom.Node node, com.sun.management.ThreadMXBean threads) {
                    node.setUserData("key", s, null);
                    return new javax.crypto.spec.IvParameterSpec(new byte[len(s)]).getIV().length
                            + threads.getThreadAllocatedBytes(len(s));
                }
                public static String run(String x) { ByteSlice s = fromString(x); unused = s; return "" + cap(s); }
                static ByteSlice unused;
                """);
        assertEquals(new Build(true, ""), javac(file));
        assertEquals("8", run("Modules"));
    }

    @Test
    void inliningCanBeTurnedOff() throws Exception {
        String file = write("Helper", """
                static ByteSlice convert(String x) { return fromString(x); }
                public static String run(String x) { ByteSlice s = convert(x); s.set(0, 1); return "" + cap(s); }
                """);
        assertEquals(new Build(true, ""), javac(file));
        assertEquals("32", run("Helper"));
        assertEquals(new Build(true, ""), javac("-Agoslice.inline=false", file));
        assertEquals("8", run("Helper"));
    }

    private Object run(String className) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            Method run = loader.loadClass(className).getMethod("run", String.class);
            run.setAccessible(true);
            return run.invoke(null, "a");
        }
    }

    private static void replaceIn(Path file, String text, String replacement) {
        try {
            Files.writeString(file, Files.readString(file, ISO_8859_1).replace(text, replacement), ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Builds the files, and gives the contents of their top-level classes in the order of their names. */
    private List<String> classesOf(List<String> files) throws IOException {
        assertEquals(new Build(true, ""), javac(files.toArray(String[]::new)));
        List<String> contents = new ArrayList<>();
        for (String file : new TreeSet<>(files)) {
            String name = Path.of(file).getFileName().toString().replace(".java", ".class");
            contents.add(Arrays.toString(Files.readAllBytes(classes.resolve(name))));
        }
        return contents;
    }
}
