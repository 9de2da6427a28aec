package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Beside other processors, goslice either runs in full or says that it does not. */
class SetUpTest extends Builds {
    private static final String GOSLICE = GoSliceProcessor.class.getName();
    private static final String MARKED = "@Deprecated void run(LongSlice s) { append(s, 1); }";

    /** Says what it was shown. */
    @SupportedAnnotationTypes("*")
    public static class Watcher extends AbstractProcessor {
        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.NOTE, "saw " + round.getRootElements());
            return false;
        }
    }

    @SupportedAnnotationTypes("java.lang.Deprecated")
    public static final class Claimer extends Watcher {
        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            super.process(annotations, round);
            return true;
        }
    }

    /** Starts goslice with a proxy of javac's environment, as an IDE's build does. */
    @SupportedAnnotationTypes("*")
    public static final class Wrapper extends Watcher {
        @Override
        public synchronized void init(ProcessingEnvironment real) {
            super.init(real);
            new GoSliceProcessor().init((ProcessingEnvironment) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {ProcessingEnvironment.class},
                    (proxy, method, arguments) -> method.invoke(real, arguments)));
        }
    }

    /** Runs the processors in this order, which javac learns from their names or from the processor path. */
    private Build javacWith(boolean byName, String source, String... processors) throws IOException {
        if (byName) {
            return javac("-processor", String.join(",", processors), source);
        }
        Path services = Files.createDirectories(folder.resolve("others/META-INF/services"));
        Files.writeString(services.resolve(Processor.class.getName()), String.join("\n", processors));
        // In this process javac would first find the checker on the class path of the tests, whatever the order.
        return javacProcess(
                "-processorpath",
                folder.resolve("others") + File.pathSeparator + System.getProperty("java.class.path"),
                source);
    }

    private Build javacProcess(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(), "-J-XX:TieredStopAtLevel=1");
        builder.command().addAll(options());
        builder.command().addAll(List.of(arguments));
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes());
        return new Build(process.onExit().join().exitValue() == 0, output);
    }

    private void assertRanInFull(Build build) {
        assertTrue(build.succeeded(), build.output());
        assertEquals(1, build.count("[DiscardedAppend]"), build.output());
        assertEquals(0, build.count("[goslice]"), build.output());
        assertTrue(Files.exists(classes.resolve("A.goslice")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLaterProcessorSeesAClassThatHasOnlyOurAnnotations(boolean byName) throws IOException {
        String source = write("A", MARKED.replace("@Deprecated", "@Unsigned long hash;"));
        Build build = javacWith(byName, source, GOSLICE, Watcher.class.getName());

        assertRanInFull(build);
        assertEquals(1, build.count("saw [A]"), build.output());
    }

    @Test
    void bothRunUnlessTheOtherComesFirstAndClaimsEverything() throws IOException {
        String source = write("A", MARKED);
        for (String order : new String[] {
            GOSLICE + "," + Claimer.class.getName(), Watcher.class.getName() + "," + GOSLICE, Wrapper.class.getName()
        }) {
            Files.deleteIfExists(classes.resolve("A.goslice"));
            Build build = javacWith(true, source, order);

            assertRanInFull(build);
            assertEquals(1, build.count("saw [A]"), build.output());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aProcessorThatKeepsOursFromStartingStopsTheBuild(boolean byName) throws IOException {
        Build build = javacWith(byName, write("A", MARKED), Claimer.class.getName(), GOSLICE);

        assertFalse(build.succeeded());
        assertEquals(1, build.count("Put goslice-checker first"), build.output());
        assertFalse(Files.exists(classes.resolve("A.class")));
    }

    @Test
    void codeThatDoesNotUseTheLibraryBuildsInAnyOrder() throws IOException {
        Build build = javacWith(true, write("A", "@Deprecated int plain;"), Claimer.class.getName(), GOSLICE);

        assertTrue(build.succeeded(), build.output());
    }

    @Test
    void withoutAnOutputFolderTheClassesBesideTheSourcesAreFinished() throws IOException {
        String source = write("A", "int run(String x) { return cap(fromString(x)); }");
        javac(source);
        List<String> arguments = new ArrayList<>(options().subList(2, options().size()));
        arguments.add(source);

        assertEquals(
                0,
                ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, arguments.toArray(String[]::new)));

        for (String name : List.of("A.class", "A.goslice")) {
            assertEquals(-1, Files.mismatch(classes.resolve(name), folder.resolve(name)), name);
        }
    }

    @Test
    void turningProcessingOffGetsAWarningUnlessThePassIsOffToo() throws IOException {
        String source = write("A", "LongSlice s = ints(1);");
        Build build = javac("-proc:none", "-nowarn", source);

        assertTrue(build.succeeded());
        assertEquals(1, build.count("warning: [goslice] annotation processing is off"), build.output());
        assertEquals(new Build(true, ""), javac("-proc:none", "-Xplugin:goslice optimize=false", source));
    }
}
