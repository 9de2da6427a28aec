package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No program can tell that its headers are reused. Loading a rewritten class also runs the JVM's verifier on it. */
class HeaderReuseTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 60);

    @TempDir
    Path folder;

    @Test
    void randomProgramsPrintTheSameWithAndWithoutIt() throws IOException, ReflectiveOperationException {
        Map<String, String> sources = new LinkedHashMap<>();
        for (int seed = 0; seed < PROGRAMS; seed++) {
            sources.put("Seed" + seed, new RandomProgram(seed).source("Seed" + seed));
        }
        Compiled plain = Compiled.of(folder.resolve("plain"), sources, "-g:source,lines");
        List<Decision> decisions = Optimizer.explain(plain.classFiles(), plain);
        assertTrue(count(decisions, "reuses the header of") > PROGRAMS * 2L);
        assertTrue(count(decisions, "is kept in a local") > PROGRAMS / 2);
        assertTrue(count(decisions, "twice reuses the header") > PROGRAMS / 10);
        assertTrue(count(decisions, "its loop is counted") > PROGRAMS / 2);

        Compiled with = plain.copyTo(folder.resolve("with")).rewritten();
        Compiled without = plain.copyTo(folder.resolve("without")).rewritten(new Optimizer.Settings(true, false));
        assertSameOutput(without, with, "1.26/amd64", sources);
        // Go 1.24 places no append, so there the whole pass must be invisible.
        assertSameOutput(plain, with, "1.24/amd64", sources);
    }

    private static long count(List<Decision> decisions, String text) {
        return decisions.stream()
                .filter(decision -> decision.text().contains(text))
                .count();
    }

    private static void assertSameOutput(Compiled expected, Compiled actual, String target, Map<String, String> sources)
            throws IOException, ReflectiveOperationException {
        try (URLClassLoader first = expected.load(target);
                URLClassLoader second = actual.load(target)) {
            for (String name : sources.keySet()) {
                assertLinesMatchExactly(
                        Compiled.call(first, name, ""), Compiled.call(second, name, ""), sources.get(name));
            }
        }
    }

    private static void assertLinesMatchExactly(String expected, String actual, String source) {
        List<String> expectedLines = expected.lines().toList();
        List<String> actualLines = actual.lines().toList();
        for (int i = 0; i < Math.min(expectedLines.size(), actualLines.size()); i++) {
            assertEquals(expectedLines.get(i), actualLines.get(i), "line " + (i + 1) + " printed by " + source);
        }
        assertEquals(expected, actual, source);
    }

    @Test
    void aLoopAllocatesNothingForEachAppend() throws IOException, ReflectiveOperationException {
        String output = run("""
                public String apply(String input) {
                    var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
                    ByteSlice text = make(BYTE, 0, 400_000);
                    ByteSlice comma = bytes(',');
                    GoSlice<String> words = make(STRING, 0, 100_000);
                    long before = 0;
                    for (int i = 0; i < 100_000; i++) {
                        text = append(text, 'a', 'b');
                        text = appendAll(text, comma);
                        text = text.to(len(text) - 1);
                        words = append(words, input);
                        if (i == 10) { before = threads.getCurrentThreadAllocatedBytes(); }
                    }
                    long allocated = threads.getCurrentThreadAllocatedBytes() - before;
                    return (allocated < 10_000) + " " + len(text) + " " + len(words);
                }
                """);
        assertEquals("true 200000 100000", output);
    }

    @Test
    void reslicingALocalAllocatesNothing() throws IOException, ReflectiveOperationException {
        String output = run("""
                static final class Parser {
                    static long sum(LongSlice rest) {
                        long total = 0;
                        while (len(rest) > 0) { total += rest.at(0); rest = rest.from(1); }
                        return total;
                    }
                }
                public String apply(String input) {
                    var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
                    LongSlice numbers = make(INT, 100_000);
                    numbers.set(7, 5);
                    Parser.sum(ints(1));
                    long before = threads.getCurrentThreadAllocatedBytes();
                    long total = Parser.sum(numbers);
                    long allocated = threads.getCurrentThreadAllocatedBytes() - before;
                    return (allocated < 10_000) + " " + total + " " + len(numbers);
                }
                """);
        assertEquals("true 5 100000", output);
    }

    @Test
    void aLoopThatAppendsToAFieldAllocatesNothingForEachAppend() throws IOException, ReflectiveOperationException {
        String output = run("""
                static final class Writer {
                    ByteSlice out = make(BYTE, 0, 200_000);
                    static boolean isPlain(int c) { return c % 3 > 0; }
                    void filter(int count) {
                        for (int i = 0; i < count; i++) {
                            if (isPlain(i)) { out = append(out, i); }
                            if (i < 0) { throw panic("negative"); }
                        }
                    }
                }
                public String apply(String input) {
                    var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
                    Writer writer = new Writer();
                    writer.filter(3);
                    long before = threads.getCurrentThreadAllocatedBytes();
                    writer.filter(150_000);
                    return (threads.getCurrentThreadAllocatedBytes() - before < 10_000) + " " + len(writer.out);
                }
                """);
        assertEquals("true 100002", output);
    }

    @Test
    void libraryFunctionsThatAppendLeaveEarlierHeadersAlone() throws IOException, ReflectiveOperationException {
        Compiled main = Compiled.main(folder, """
                public String apply(String input) {
                    StringBuilder seen = new StringBuilder();
                    ByteSlice b = nil(BYTE);
                    for (int i = 0; i < 40; i++) {
                        ByteSlice before = b;
                        switch (i % 4) {
                            case 0 -> b = Strconv.appendInt(b, i, 10);
                            case 1 -> b = Utf8.appendRune(b, i * 40);
                            case 2 -> b = dev.goslice.encoding.binary.Binary.BIG_ENDIAN.appendUint16(b, i);
                            default -> b = Slices.appendSeq(b, List.<Byte>of());
                        }
                        seen.append(before == b).append(len(before)).append(Bytes.indexByte(b, 0)).append(b);
                    }
                    return seen.toString();
                }
                """);
        assertEquals(main.call("Main", ""), main.rewritten().call("Main", ""));
    }

    @Test
    void aCountedLoopEndsWithGosCapacityAndNoLargerArray() throws IOException, ReflectiveOperationException {
        String output = run("""
                static int arrayLength(LongSlice s) {
                    try {
                        var array = LongSlice.class.getDeclaredField("array");
                        array.setAccessible(true);
                        return ((long[]) array.get(s)).length;
                    } catch (ReflectiveOperationException e) {
                        throw new AssertionError(e);
                    }
                }
                static LongSlice count(long n, long failAt) {
                    LongSlice s = nil(INT);
                    for (long i = 0; i < n; i++) {
                        s = append(s, 1 / (failAt - i));
                    }
                    return s;
                }
                public String apply(String input) {
                    LongSlice million = count(1_000_000, -1);
                    try {
                        return "" + count(Long.MAX_VALUE, 10);
                    } catch (ArithmeticException expected) {
                        return cap(million) + " " + arrayLength(million);
                    }
                }
                """);
        assertEquals("1055744 1055744", output);
    }

    @Test
    void aThreadThatRacesWithAppendsToAFieldSeesWholeSlices() throws IOException, ReflectiveOperationException {
        String output = run("""
                private LongSlice items = nil(INT);
                private volatile boolean done;
                public String apply(String input) {
                    new Thread(() -> {
                        for (int i = 0; i < 2_000_000; i++) {
                            items = append(items, i);
                            if (i % 1000 == 0) { items = nil(INT); }
                        }
                        done = true;
                    }).start();
                    while (!done) {
                        LongSlice seen = items.from(0);
                        int length = len(seen);
                        Thread.onSpinWait();
                        if (length != len(seen) || length > cap(seen) || len(Slices.clone(items)) > 1000) { return "torn"; }
                    }
                    return "whole";
                }
                """);
        assertEquals("whole", output);
    }

    @Test
    void aFieldIsNotSeenToChangeThroughAGetterACloneOrReflection() throws IOException, ReflectiveOperationException {
        String output = run("""
                static class Getter {
                    private LongSlice got = make(INT, 0, 9);
                    void add() { got = append(got, 1); }
                    LongSlice get() { return got; }
                }
                static class Base {
                    private LongSlice inherited = make(INT, 0, 9);
                    void add() { inherited = append(inherited, 1); }
                    void extend() { inherited = inherited.to(4); }
                    int size() { return len(inherited); }
                }
                static class Sub extends Base implements Cloneable {
                    Sub twin() throws Exception { return (Sub) super.clone(); }
                }
                static class Twin implements Cloneable {
                    private LongSlice copied = make(INT, 0, 9);
                    void add() { copied = append(copied, 1); }
                    Twin twin() throws Exception { return (Twin) super.clone(); }
                }
                private LongSlice reflected = make(INT, 0, 9);
                public String apply(String input) {
                    try {
                        Getter getter = new Getter();
                        Sub sub = new Sub();
                        Twin twin = new Twin();
                        LongSlice got = getter.get();
                        Base subCopy = sub.twin();
                        Twin twinCopy = twin.twin();
                        LongSlice seen = (LongSlice) Main.class.getDeclaredField("reflected").get(this);
                        getter.add();
                        sub.extend();
                        sub.add();
                        twin.add();
                        reflected = append(reflected, 1);
                        return "" + len(got) + subCopy.size() + len(twinCopy.copied) + len(seen);
                    } catch (Exception e) {
                        throw new AssertionError(e);
                    }
                }
                """);
        assertEquals("0000", output);
    }

    @Test
    void aCalleeRecompiledAloneToKeepItsArgumentSeesNoReuse() throws IOException, ReflectiveOperationException {
        String library =
                Compiled.IMPORTS + "public class Lib { static LongSlice kept; static void see(LongSlice s) { %s } }";
        Path lib = folder.resolve("lib");
        Compiled.of(lib, Map.of("Lib", library.formatted("")), "-g");
        Compiled main = compile("""
                public String apply(String input) {
                    LongSlice s = make(INT, 0, 9);
                    for (int i = 0; i < 5; i++) { s = append(s, i); Lib.see(s); }
                    return Lib.kept.toString();
                }
                """, lib);
        Compiled.of(lib, Map.of("Lib", library.formatted("if (kept == null) { kept = s; }")), "-g");
        assertEquals("[0]", main.call("Main", ""));
    }

    private String run(String members) throws IOException, ReflectiveOperationException {
        return compile(members).call("Main", "");
    }

    private Compiled compile(String members, Path... libraries) throws IOException {
        return Compiled.main(folder.resolve("main"), members, libraries).rewritten();
    }
}
