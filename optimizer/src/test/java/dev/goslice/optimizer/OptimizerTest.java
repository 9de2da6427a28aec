package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.optimizer.decode.RuntimeTypes;
import dev.goslice.optimizer.emit.HookCalls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The pass as a build meets it: files, libraries, debug information, and what it says. */
class OptimizerTest {
    private static final String APPENDS = """
            public String apply(String input) {
                ByteSlice s = fromString(input);
                for (int i = 0; i < 3; i++) {
                    s = append(s, 'x');
                    s = s.to(input.length() * 100);
                }
                return "" + cap(s);
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aSecondRunChangesNothingAndNoDraftIsLeft() throws IOException {
        Compiled compiled = Compiled.main(folder, APPENDS);
        byte[] plain = mainClass();
        compiled.rewritten();
        byte[] once = mainClass();
        compiled.rewritten();
        assertFalse(Arrays.equals(plain, once));
        assertArrayEquals(once, mainClass());
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(2, files.count());
        }
    }

    @Test
    void aClassWithNothingToPlaceStaysAsItWas() throws IOException {
        Compiled compiled = Compiled.main(folder, """
                static LongSlice all = ints(1);
                public String apply(String input) { all = append(all, 2); return new StringBuilder().append(all) + ""; }
                """);
        byte[] plain = mainClass();
        compiled.rewritten();
        assertArrayEquals(plain, mainClass());
    }

    @Test
    void linesAndVariablesAreKept() throws IOException, ReflectiveOperationException {
        Compiled compiled = Compiled.main(folder, APPENDS).rewritten();
        try {
            compiled.call("Main", "a");
            throw new AssertionError("no panic");
        } catch (RuntimeException panic) {
            assertEquals("runtime error: slice bounds out of range [:100] with capacity 32", panic.getMessage());
            StackTraceElement frame = Stream.of(panic.getStackTrace())
                    .filter(element -> element.getClassName().equals("Main"))
                    .findFirst()
                    .orElseThrow();
            assertEquals(6, frame.getLineNumber());
        }
        MethodNode apply = read(mainClass()).methods.get(1);
        assertEquals(
                List.of("i", "input", "s", "this"),
                apply.localVariables.stream().map(local -> local.name).sorted().toList());
        assertTrue(apply.localVariables.stream()
                .anyMatch(local -> local.name.equals("input") && local.start == apply.instructions.getFirst()));
    }

    @Test
    void codeInAwkwardPlacesStaysValid() throws IOException, ReflectiveOperationException {
        Compiled compiled = Compiled.main(folder, """
                static class Base { Base(Object value) {} }
                static class Sub extends Base {
                    Sub(LongSlice s, int n) {
                        super(new StringBuilder(switch (n) {
                            case 0 -> "";
                            default -> {
                                try { while (len(s) < n) { s = append(s, 1); } } finally { n--; }
                                yield "" + len(s);
                            }
                        }));
                        while (len(s) < 9) { s = append(s, 2); }
                        total += len(s);
                    }
                }
                static int total;
                static LongSlice loopFirst(LongSlice s) { while (len(s) < 3) { s = append(s, 1); } return s; }
                static LongSlice tryFirst(LongSlice s) {
                    try { do { s = append(s, 1); } while (len(s) < 5); } finally { total++; }
                    return s;
                }
                static <T, S extends GoSlice<T>> S fill(S s, T value) { while (len(s) < 7) { s = append(s, value); } return s; }
                public String apply(String input) {
                    new Sub(nil(INT), 4);
                    GoSlice<Long> wide = nil(INT);
                    for (int i = 0; i < 2; i++) { wide = append((LongSlice) wide, 3); }
                    return total + " " + fill(tryFirst(loopFirst((LongSlice) wide)), 9L);
                }
                """);
        assertEquals("9 [3 3 1 1 1 9 9]", compiled.rewritten().call("Main", ""));
    }

    @Test
    void variablesThatShareASlotAreToldApart() throws IOException, ReflectiveOperationException {
        Compiled compiled = Compiled.main(folder, """
                static ByteSlice global;
                public String apply(String input) {
                    String seen = "";
                    { ByteSlice s = fromString(input); s.set(0, 1); seen += cap(s); }
                    { ByteSlice s = fromString(input); global = s; seen += " " + cap(s); }
                    return seen;
                }
                """);
        assertEquals("32 8", compiled.rewritten().call("Main", "a"));
    }

    @Test
    void calleesInLibrariesAreSummarisedWhetherOrNotTheyWereRewritten()
            throws IOException, ReflectiveOperationException {
        Compiled library = Compiled.of(folder.resolve("lib"), Map.of("Lib", Compiled.IMPORTS + """
                class Base { int reads(ByteSlice s) { return len(s); } }
                public class Lib extends Base {
                    static ByteSlice kept;
                    static ByteSlice pads(ByteSlice s) { while (len(s) < 3) { s = append(s, ' '); } return s; }
                    static void keeps(ByteSlice s) { kept = pads(s); }
                }
                """), "-g");
        String members = """
                public String apply(String x) {
                    ByteSlice read = fromString(x), padded = fromString(x), kept = fromString(x), unknown = fromString(x);
                    new Lib().reads(read);
                    Lib.pads(padded);
                    Lib.keeps(kept);
                    new ArrayList<>().add(unknown);
                    return cap(read) + " " + cap(padded) + " " + cap(kept) + " " + cap(unknown);
                }
                """;
        for (String round : List.of("plain", "rewritten")) {
            Compiled main = Compiled.main(folder.resolve(round), members, library.folder());
            assertEquals("1 32 8 8", main.rewritten().call("Main", "a"), round);
            library.rewritten();
        }
    }

    @Test
    void aLongChainOfCallsNeedsNoDeepStack() throws IOException, ReflectiveOperationException {
        String chain = IntStream.range(0, 5000)
                .mapToObj(i -> "static void m" + i + "(ByteSlice s) { m" + (i + 1) + "(s); }\n")
                .collect(Collectors.joining());
        Compiled compiled = Compiled.main(folder, chain + """
                static ByteSlice global;
                static void m5000(ByteSlice s) { global = s; }
                public String apply(String x) { ByteSlice s = fromString(x); if (x.isEmpty()) { m0(s); } return "" + cap(s); }
                """);
        assertEquals("8", compiled.rewritten().call("Main", "a"));
    }

    @Test
    void aClassThatCannotBeHandledIsLeftAloneWithANote() throws IOException {
        String huge =
                "static void huge(LongSlice s) { while (true) { " + "len(append(s.to(0), 1));".repeat(4900) + "}}";
        Compiled compiled = Compiled.main(folder, APPENDS + "static class Huge { " + huge + "}");
        Files.writeString(folder.resolve("Broken.class"), "not a class");
        byte[] plain = mainClass();
        byte[] hugeClass = Files.readAllBytes(folder.resolve("Main$Huge.class"));

        List<String> notes = Optimizer.rewrite(compiled.classFiles(), compiled);

        assertEquals(2, notes.size(), notes::toString);
        assertTrue(notes.get(0).contains("Broken.class was left as javac wrote it"), notes.get(0));
        assertTrue(notes.get(1).endsWith("method huge would pass the JVM's limit of 65,535 bytes"), notes.get(1));
        assertArrayEquals(hugeClass, Files.readAllBytes(folder.resolve("Main$Huge.class")));
        assertFalse(Arrays.equals(plain, mainClass()));
    }

    @Test
    void aRuntimeThatDoesNotFitGetsOneNoteAndNoRewriting() throws IOException {
        Compiled compiled = Compiled.main(folder, APPENDS);
        byte[] plain = mainClass();
        ClassNode hooks = read(Objects.requireNonNull(compiled.find(RuntimeTypes.HOOKS)));
        hooks.fields.get(0).value = HookCalls.PROTOCOL + 1;
        ClassWriter newer = new ClassWriter(0);
        hooks.accept(newer);

        assertEquals(
                List.of("goslice-runtime does not fit this goslice-checker: it is newer than the checker. No class was"
                        + " rewritten, so capacities may differ from Go's; use the same version of both"),
                Optimizer.rewrite(compiled.classFiles(), name -> newer.toByteArray()));
        assertTrue(Optimizer.rewrite(compiled.classFiles(), name -> null).get(0).contains("Hooks was not found"));
        assertArrayEquals(plain, mainClass());
    }

    @Test
    void aFailureOutsideAnyOneClassIsANoteToo() throws IOException {
        Compiled compiled = Compiled.main(folder, APPENDS);
        List<String> notes = Optimizer.rewrite(compiled.classFiles(), name -> {
            throw new IllegalStateException("closed");
        });
        assertEquals(
                List.of(
                        "not every class was rewritten, so capacities may differ from Go's: java.lang.IllegalStateException: closed"),
                notes);
    }

    @Test
    void explainGivesEachDecisionItsLineAndReason() throws IOException {
        Compiled compiled = Compiled.main(folder, """
                private LongSlice items = nil(INT);
                void add(long x) { items = append(items, x); }
                static LongSlice build(int n) {
                    LongSlice s = nil(INT);
                    while (len(s) < n) { s = append(s, 1); }
                    return s;
                }
                public String apply(String x) {
                    ByteSlice printed = fromString(x);
                    println(printed);
                    ByteSlice passed = fromString(x);
                    Consumer<ByteSlice> ignore = s -> {};
                    ignore.accept(passed);
                    return "" + cap(append(toRunes("abc"), 1));
                }
                """);
        byte[] plain = mainClass();
        assertEquals(
                """
                3 append escapes to the heap: it is stored in a field on line 3
                6 append reuses the header of 's'
                6 append to 's' escapes to the heap: it is returned; Go 1.26 builds it in the frame and moves it to \
                the heap on line 7
                10 fromString escapes to the heap: it is passed to a library function that lets it escape on line 11
                12 fromString does not escape (in Go 1.8 to 1.9 it escapes to the heap: it is passed to an interface \
                method on line 14); never written, it gets exactly its length in Go 1.22 and later, and otherwise the \
                32-byte buffer
                15 toRunes does not escape; a constant gets exactly its length
                15 append does not escape; from Go 1.25 an empty slice starts in the 32-byte buffer
                """,
                Optimizer.explain(compiled.classFiles(), compiled).stream()
                        .filter(decision -> decision.sourceFile().equals("Main.java"))
                        .map(decision -> decision.line() + " " + decision.text() + "\n")
                        .collect(Collectors.joining()));
        assertArrayEquals(plain, mainClass());
    }

    private byte[] mainClass() throws IOException {
        return Files.readAllBytes(folder.resolve("Main.class"));
    }

    private static ClassNode read(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, 0);
        return node;
    }
}
