package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.data.SessionInfoStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.IRuntime;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class that its tests cover fully is still fully covered under JaCoCo, with the same branches, lines and methods. */
class CoverageToolTest {
    private static final String MEMBERS = """
            private GoSlice<String> names = nil(STRING);
            private ByteSlice out = make(BYTE, 0, 64);
            static LongSlice all = nil(INT);
            void add(String name) { names = append(names, name); }
            static LongSlice squares(int n) {
                LongSlice s = make(INT, 0, n);
                for (int i = 0; i < n; i++) { s = append(s, i * i); }
                return s;
            }
            static ByteSlice convert(String x) { return fromString(x); }
            static ByteSlice pair(ByteSlice b, int c) { return append(b, c, c); }
            void filter(ByteSlice in) {
                for (byte c : in) {
                    if (c == 'z') { break; }
                    if (c == 'y') { return; }
                    if (c == 'b') { out = append(out, c); }
                    if (c == 'x') { add("x"); }
                }
            }
            static void fill() {
                for (int i = 0; i < 3; i++) { for (int j = 0; j < 3; j++) { all = append(all, j); } }
            }
            static int parse(ByteSlice p) {
                ByteSlice b = nil(BYTE);
                while (len(p) > 0) { b = pair(b, p.at(0)); p = p.from(1); }
                return len(b);
            }
            public String apply(String input) {
                squares(5);
                fill();
                filter(convert("abx"));
                filter(convert("y"));
                filter(convert("z"));
                return "" + parse(convert(input));
            }
            """;

    @TempDir
    Path folder;

    @Test
    void rewritingMissesNothingAndAddsNoBranch() throws Exception {
        Compiled plain = Compiled.main(folder.resolve("plain"), MEMBERS);
        assertEquals(
                2,
                Optimizer.explain(plain.classFiles(), plain).stream()
                        .filter(decision -> decision.text().contains("is kept in a local"))
                        .count());
        Compiled rewritten = plain.copyTo(folder.resolve("rewritten")).rewritten();
        List<String> expected = coverage(plain);
        assertTrue(expected.stream().allMatch(method -> method.endsWith("0 missed")), expected::toString);
        assertEquals(expected, coverage(rewritten));
    }

    private static List<String> coverage(Compiled compiled) throws Exception {
        Path file = compiled.folder().resolve("Main.class");
        byte[] original = Files.readAllBytes(file);
        IRuntime runtime = new LoggerRuntime();
        RuntimeData data = new RuntimeData();
        Files.write(file, new Instrumenter(runtime).instrument(original, "Main"));
        runtime.startup(data);
        compiled.call("Main", "ab");
        ExecutionDataStore executed = new ExecutionDataStore();
        data.collect(executed, new SessionInfoStore(), false);
        runtime.shutdown();

        CoverageBuilder builder = new CoverageBuilder();
        new Analyzer(executed, builder).analyzeClass(original, "Main");
        List<String> methods = new ArrayList<>();
        for (IClassCoverage type : builder.getClasses()) {
            for (IMethodCoverage method : type.getMethods()) {
                methods.add("%s: %d lines, %d branches, %d missed"
                        .formatted(
                                method.getName(),
                                method.getLineCounter().getTotalCount(),
                                method.getBranchCounter().getTotalCount(),
                                method.getInstructionCounter().getMissedCount()
                                        + method.getBranchCounter().getMissedCount()));
            }
        }
        return methods;
    }
}
