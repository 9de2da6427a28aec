package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Findings, options and sidecars as a build meets them. */
class BuildTest extends Builds {
    private static final String DISCARDS = "void run(LongSlice s) { append(s, 1); }";

    @ParameterizedTest
    @ValueSource(strings = {"-g", "-proc:none", "-nowarn", "-Agoslice.exclude=", "-Agoslice.exclude=old, "})
    void eachFindingAppearsOnce(String flag) throws IOException {
        Build build = javac(flag, write("A", DISCARDS), write("B", DISCARDS));

        assertTrue(build.succeeded(), build.output());
        assertEquals(1, build.count("A.java:1: warning: [DiscardedAppend]"), build.output());
        assertEquals(1, build.count("B.java:1: warning: [DiscardedAppend]"), build.output());
    }

    @Test
    void cleanCodePassesTheStrictestFlagsInSilence() throws IOException {
        Build build = javac("-Xlint:all,-path", "-Werror", write("A", "@Pointer A next; LongSlice s = ints(1);"));

        assertEquals(new Build(true, ""), build);
    }

    @Test
    void anErrorLeavesNoClassFileOfItsSource() throws IOException {
        Build build = javac("-Agoslice.DiscardedAppend=error", write("A", DISCARDS), write("B", ""));

        assertFalse(build.succeeded());
        assertEquals(1, build.count("error: [DiscardedAppend]"), build.output());
        assertFalse(Files.exists(classes.resolve("A.class")));
    }

    @Test
    void thePluginAloneAlsoLeavesAFailedBuildIncomplete() throws IOException {
        Build build =
                javac("-proc:none", "-Xplugin:goslice DiscardedAppend=error", write("A", DISCARDS), write("B", ""));

        assertFalse(build.succeeded());
        assertFalse(Files.exists(classes.resolve("B.class")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Agoslice.DiscardedAppend=off",
                "-Xplugin:goslice DiscardedAppend=off",
                "-Agoslice.exclude=x,my*",
                "-Agoslice.exclude=./my project/"
            })
    void findingsCanBeTurnedOff(String option) throws IOException {
        assertEquals(new Build(true, ""), javac(option, write("A", DISCARDS)));
    }

    @Test
    void aMisspeltRuleOrSeverityListsTheValidOnes() throws IOException {
        Build rule = javac("-Agoslice.StaleApend=off", write("A", ""));
        Build severity = javac("-Agoslice.StaleAppend=fatal", write("A", ""));

        assertFalse(rule.succeeded() || severity.succeeded());
        assertEquals(1, rule.count("StaleAlias, StaleAppend"), rule.output());
        assertEquals(1, severity.count("off, warning or error"), severity.output());
    }

    @Test
    void aSidecarCarriesAHelperIntoTheNextCompilation() throws IOException {
        javac(write("A", "static LongSlice with(LongSlice s) { return append(s, 1); }"));
        Files.delete(folder.resolve("A.java"));
        String user = write("B", "void run(LongSlice s) { println(A.with(s), A.with(s)); }");

        assertEquals(1, javac(user).count("[StaleAppend]"));

        Files.writeString(classes.resolve("A.goslice"), "goslice-summary 99");
        Build withUnreadableSidecar = javac(user);
        assertTrue(withUnreadableSidecar.succeeded());
        assertEquals(1, withUnreadableSidecar.count("calls into A are not followed"), withUnreadableSidecar.output());
    }

    @Test
    void aSidecarKnowsAMethodWhoseParametersHaveTypeAnnotations() throws IOException {
        javac(write("A", """
                @java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface Size {}
                static LongSlice with(LongSlice s, @Size int n, byte @Size [] raw, long... more) { return append(s, n); }
                """));
        Files.delete(folder.resolve("A.java"));

        Build build = javac(write("B", "void run(LongSlice s) { println(A.with(s, 1, null), A.with(s, 2, null)); }"));

        assertEquals(1, build.count("[StaleAppend]"), build.output());
    }

    /** A build analyses each method as early as it can, and so depends on the order more than a session does. */
    @Test
    void everyOrderOfFilesGivesTheSameFindings() throws IOException {
        List<String> files = new ArrayList<>(List.of(
                write("A", """
                        private static LongSlice own(LongSlice s) { return append(s, 1); }
                        static void early(LongSlice s) { println(own(s), own(s)); }
                        static void late(LongSlice s) { println(own(s), B.with(s, 3)); }
                        static LongSlice back(LongSlice s, int n) { return n == 0 ? append(s, 0) : B.with(s, n - 1); }
                        static void copies(GoSlice<C> all) { for (C each : all) each.count++; }
                        """),
                write("B", """
                        static LongSlice with(LongSlice s, int n) { return n == 0 ? append(s, 0) : A.back(s, n - 1); }
                        static void indirect(LongSlice s) { A.back(s, 1); }
                        """),
                write("C", "long count;"),
                write("D", "GoSlice<C> all = nil(struct(C.class));")));
        Random random = new Random(1);
        for (int i = 0; i < 8; i++) {
            Build build = javac(files.toArray(String[]::new));

            assertEquals(1, build.count("A.java:2: warning: [StaleAppend]"), files + build.output());
            assertEquals(1, build.count("A.java:3: warning: [StaleAppend]"), files + build.output());
            assertEquals(1, build.count("A.java:5: warning: [RangeCopyWrite]"), files + build.output());
            assertEquals(1, build.count("B.java:2: warning: [DiscardedAppend]"), files + build.output());
            assertEquals(4, build.count("warning: ["), files + build.output());
            Collections.shuffle(files, random);
        }
    }

    /** B names only the library's class A, whose summary leads to the lambda of another. */
    @Test
    void aFileThatIsNotTheLastFollowsASummaryIntoAnotherLibraryClass() throws IOException {
        javac(
                write(
                        "Steps",
                        "static java.util.function.UnaryOperator<LongSlice> add() { return s -> append(s, 1); }"),
                write(
                        "A",
                        "LongSlice own; static java.util.function.UnaryOperator<LongSlice> step() { return Steps.add(); }"));
        Files.delete(folder.resolve("Steps.java"));
        Files.delete(folder.resolve("A.java"));
        String user =
                write("B", "void run(LongSlice s) { var step = A.step(); println(step.apply(s), step.apply(s)); }");

        Build build = javac(user, write("Last", ""));

        assertEquals(1, build.count("[StaleAppend]"), build.output());
        assertEquals(javac(user).output(), build.output());
    }

    /** javac attributes a superclass early, and so leaves a file half done while it works on another. */
    @Test
    void aFileIsAwaitedUntilItsLastClassIsAttributed() throws IOException {
        String first = write("First", "} class Heir extends Base {");
        String user = write("User", "void run(LongSlice s) { println(Base.with(s), Base.with(s)); }");
        String base = write("Other", "} class Base { static LongSlice with(LongSlice s) { return append(s, 1); }");

        Build build = javac(first, user, base);

        assertEquals(1, build.count("[StaleAppend]"), build.output());
    }

    @Test
    void largeStructsAreMeasuredAsTheRuntimeLaysThemOut() throws IOException {
        Build build = javac("-Agoslice.LargeRangeCopy=warning", write("A", """
                static class Five { Object a, b, c; List<String> d; CharSequence e; }
                static class Heir extends Five { int more; }
                static class Block { @Length(25) GoArray<Integer, IntSlice> words; }
                static class Small { @Pointer Five a, b; Runnable c; Small next; Byte d, e, f, g, h, i; }
                void run(StructSlice<Five> fives, StructSlice<Heir> heirs, StructSlice<Block> blocks, StructSlice<Small> smalls) {
                    for (Five each : fives) println(each.a);
                    for (Heir each : heirs) println(each.a);
                    for (Block each : blocks) println(each.words);
                    for (Small each : smalls) println(each.a);
                }
                """));

        assertEquals(3, build.count("[LargeRangeCopy]"), build.output());
        assertEquals(
                3, build.count(" 80 bytes") + build.count(" 88 bytes") + build.count(" 100 bytes"), build.output());
    }

    @Test
    void aFaultInOneMethodGivesOneNoteAndTheBuildGoesOn() throws IOException {
        javac(write("A", "static LongSlice with(LongSlice s) { return append(s, 1); }"));
        Files.delete(folder.resolve("A.java"));
        Path sidecar = classes.resolve("A.goslice");
        Files.writeString(sidecar, Files.readString(sidecar).replaceAll("(?m)^LENGTH .*", "LENGTH = 0 999"));

        Build build = javac(write("B", "void calls(LongSlice s) { println(A.with(s)); } " + DISCARDS));

        assertTrue(build.succeeded(), build.output());
        assertEquals(1, build.count("B.calls was not checked because of a fault"), build.output());
        assertEquals(1, build.count("[DiscardedAppend]"), build.output());
    }

    @Test
    void aClassWithoutSlicesGetsNoSidecar() throws IOException {
        javac(write("A", "int plain;"), write("B", "LongSlice s;"));

        assertFalse(Files.exists(classes.resolve("A.goslice")));
        assertTrue(Files.exists(classes.resolve("B.goslice")));
    }
}
