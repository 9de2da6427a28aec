package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes a {@link Rewriting}'s turns on one thread, so that what is done early does not depend on timing. */
class WorkingAheadTest {
    private static final int CALLERS = 24;
    private static final String KEEPS = "static ByteSlice kept; static void take(ByteSlice s) { kept = s; }";

    @TempDir
    Path folder;

    private Compiled build;
    private Map<String, String> plain;
    private Map<String, String> rewrittenAtOnce;

    @BeforeEach
    void compile() throws IOException {
        Map<String, String> sources = new HashMap<>(Map.of("Callee", source("Callee", KEEPS)));
        for (int i = 0; i < CALLERS; i++) {
            sources.put("Caller" + i, source("Caller" + i, """
                    int run(String x) {
                        ByteSlice passed = fromString(x), own = fromString(x);
                        own.set(0, 'x');
                        Callee.take(passed);
                        return cap(passed) + cap(own);
                    }
                    """));
        }
        build = Compiled.of(folder.resolve("build"), sources, "-g");
        plain = contents(build);
        rewrittenAtOnce = contents(build.copyTo(folder.resolve("at once")).rewritten(true));
        assertNotEquals(plain, rewrittenAtOnce);
    }

    @Test
    void classesWhoseCalleesAreWrittenAreRewrittenEarly() throws IOException {
        Originals originals = new Originals(build);
        Pass pass = new Pass(originals, true);
        pass.read(callers());

        takeTurns(pass, originals, "nothing");

        assertEquals(rewrittenAtOnce, contents(build));
    }

    @Test
    void aCalleeThatIsStillToComeIsNotReadFromTheLastBuild() throws Exception {
        Compiled lastBuild = Compiled.of(
                folder.resolve("last"), Map.of("Callee", source("Callee", "static void take(ByteSlice s) {}")), "-g");
        Originals originals = new Originals(lastBuild);
        Pass pass = new Pass(originals, true);
        pass.read(callers());

        takeTurns(pass, originals, "Callee");
        assertEquals(plain, contents(build));

        pass.read(List.of(build.folder().resolve("Callee.class")));
        ExecutorService editor = Executors.newSingleThreadExecutor();
        try {
            assertEquals(List.of(), pass.rewriteRest(editor));
        } finally {
            editor.shutdown();
        }
        assertEquals(rewrittenAtOnce, contents(build));
    }

    private static void takeTurns(Pass pass, Originals originals, String toCome) {
        for (int turn = 0; turn < 10; turn++) {
            originals.fetchMissed(toCome::equals);
            pass.rewriteAhead();
        }
    }

    private List<Path> callers() throws IOException {
        return build.classFiles().stream()
                .filter(file -> !file.endsWith("Callee.class"))
                .toList();
    }

    private static String source(String name, String members) {
        return Compiled.IMPORTS + "class " + name + " { " + members + " }";
    }

    private static Map<String, String> contents(Compiled compiled) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (Path file : compiled.classFiles()) {
            contents.put(file.getFileName().toString(), Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
        }
        return contents;
    }
}
