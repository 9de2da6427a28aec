package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Inlining changes where slices are placed, and nothing else about a call. */
class InliningTest {
    private static final String CALLER = """
            public String apply(String x) { ByteSlice s = Lib.convert(x); s.set(0, 'z'); return string(s) + " " + cap(s); }
            """;

    @TempDir
    Path folder;

    private Compiled library(String members) throws IOException {
        String source = Compiled.IMPORTS + "public class Lib { static int count; " + members + " }";
        return Compiled.of(folder.resolve("lib"), Map.of("Lib", source), "-g");
    }

    private Compiled main(String members) throws IOException {
        return Compiled.main(folder.resolve("main"), members, folder.resolve("lib"))
                .rewritten();
    }

    @Test
    void aCallerIsTheSameWhetherItsLibraryWasRewrittenBeforeOrAfter() throws IOException, ReflectiveOperationException {
        Compiled library = library("static ByteSlice convert(String x) { return fromString(x); }");
        byte[] before = Files.readAllBytes(main(CALLER).classFiles().get(0));
        library.rewritten();
        Compiled main = main(CALLER);
        assertArrayEquals(before, Files.readAllBytes(main.classFiles().get(0)));
        assertEquals("zb 32", main.call("Main", "ab"));
    }

    @Test
    void aCalleeRecompiledAloneDoesWhatItNowSays() throws IOException, ReflectiveOperationException {
        library("static ByteSlice convert(String x) { return fromString(x); }").rewritten();
        Compiled main = main(CALLER);
        Compiled changed = library("static ByteSlice convert(String x) { return append(append(nil(BYTE), 1), 'y'); }");
        assertEquals("zy 8", main.call("Main", "ab"));
        changed.rewritten();
        assertEquals("zy 8", main.call("Main", "ab"));
    }

    @Test
    void theAnnotationsOverruleTheCost() throws IOException, ReflectiveOperationException {
        String dear = "static ByteSlice convert(String x) { " + "count++; ".repeat(30) + "return fromString(x); }";
        library(dear).rewritten();
        assertEquals("zb 8", main(CALLER).call("Main", "ab"));
        library("@Inline " + dear).rewritten();
        assertEquals("zb 32", main(CALLER).call("Main", "ab"));
        library("@NoInline static ByteSlice convert(String x) { return fromString(x); }")
                .rewritten();
        assertEquals("zb 8", main(CALLER).call("Main", "ab"));
    }

    @Test
    void anOverrideRunsAndLeavesNoPlanBehind() throws IOException, ReflectiveOperationException {
        assertEquals("1 32 8", Compiled.main(folder, """
                static class Base { ByteSlice convert(String x) { return fromString(x); } }
                static class Sub extends Base { ByteSlice convert(String x) { return bytes(1); } }
                static ByteSlice kept;
                @NoInline static int capacity(Base base, String x) { ByteSlice s = base.convert(x); s.set(0, 1); return cap(s); }
                public String apply(String x) {
                    int inFrame = capacity(new Base(), x);
                    int overridden = capacity(new Sub(), x);
                    kept = new Base().convert(x);
                    return overridden + " " + inFrame + " " + cap(kept);
                }
                """).rewritten().call("Main", "ab"));
    }

    @Test
    void threadsDoNotSeeEachOthersPlans() throws IOException, ReflectiveOperationException {
        assertEquals("0", Compiled.main(folder, """
                static volatile ByteSlice kept;
                static ByteSlice convert(String x) { return fromString(x); }
                static boolean isWrong(String x) {
                    ByteSlice local = convert(x), escaping = convert(x);
                    local.set(0, 1);
                    kept = escaping;
                    return cap(local) != 32 || cap(escaping) != 8;
                }
                public String apply(String x) {
                    var wrong = new java.util.concurrent.atomic.AtomicInteger();
                    List<Thread> threads = new ArrayList<>();
                    for (int i = 0; i < 300; i++) {
                        threads.add(new Thread(() -> { for (int k = 0; k < 300; k++) { wrong.addAndGet(isWrong(x) ? 1 : 0); } }));
                    }
                    threads.forEach(Thread::start);
                    for (Thread thread : threads) { try { thread.join(); } catch (InterruptedException e) { return "interrupted"; } }
                    return "" + wrong;
                }
                """).rewritten().call("Main", "ab"));
    }

    @Test
    void aStackTraceHasTheSourcesMethodsAndLines() throws IOException, ReflectiveOperationException {
        Compiled main = Compiled.main(folder, """
                static ByteSlice convert(String x) { return fromString(x).from(9); }
                static ByteSlice outer(String x) { return convert(x); }
                public String apply(String x) {
                    try { return "" + cap(outer(x)); } catch (GoPanic p) {
                        return Arrays.stream(p.getStackTrace()).filter(f -> f.getClassName().equals("Main")).toList().toString();
                    }
                }
                """);
        assertEquals(main.call("Main", "ab"), main.rewritten().call("Main", "ab"));
    }

    @Test
    void aLambdaThatCallsItsMakerIsNotUnrolled() throws IOException, ReflectiveOperationException {
        assertEquals("ab", Compiled.main(folder, """
                static ByteSlice run(Supplier<ByteSlice> f) { return f.get(); }
                static ByteSlice walk(String x, int n) { return run(() -> n == 0 ? fromString(x) : walk(x, n - 1)); }
                public String apply(String x) { return "" + string(walk(x, 3)); }
                """).rewritten().call("Main", "ab"));
    }

    @Test
    void explainSaysWhatIsInlinedAndAtWhatCost() throws IOException {
        Compiled main = Compiled.main(folder, """
                static ByteSlice convert(String x) { return fromString(x); }
                @NoInline static ByteSlice marked(String x) { return convert(x); }
                static IntSlice dear(String x) { println(x); println(x); return toRunes(x); }
                public String apply(String x) { return "" + cap(append(convert(x), 1, 2)) + len(dear(x)); }
                """);
        List<String> lines = Optimizer.explain(main.classFiles(), main).stream()
                .map(decision -> decision.line() + " " + decision.text())
                .toList();
        for (String expected : List.of(
                "3 convert is inlined, at a cost of 3",
                "3 in convert, fromString escapes to the heap: it is returned",
                "5 in convert, fromString does not escape; it gets the 32-byte buffer",
                "5 dear is not inlined: its cost of at least")) {
            assertTrue(lines.stream().anyMatch(line -> line.startsWith(expected)), expected + " in " + lines);
        }
    }

    /** These rules come from the source published at the time, and are not recorded. */
    @ParameterizedTest
    @CsvSource({"1.2, 3 3 33", "1.3, 8 8 48", "1.6, 3 8 48"})
    void aPropertySelectsTheConversionRulesFromBeforeTheOldestVersion(String version, String expected)
            throws IOException, ReflectiveOperationException {
        Compiled main = Compiled.main(folder, """
                static ByteSlice kept;
                public String apply(String x) {
                    kept = fromString(x);
                    return cap(fromString(x)) + " " + cap(kept) + " " + cap(fromString(x.repeat(11)));
                }
                """);
        System.setProperty("goslice.conversions", version);
        try {
            assertEquals(expected, main.rewritten().call("Main", "abc"));
        } finally {
            System.clearProperty("goslice.conversions");
        }
    }
}
