package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Growing a slice ahead of need costs a loop that ends early little, and never changes a capacity. */
class LookaheadTest {
    private static final String ALLOCATION = """
            static long allocated() {
                var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
                return threads.getCurrentThreadAllocatedBytes();
            }
            """;

    @TempDir
    Path folder;

    /** Each body fails on the fourth trip of a loop that is told to make a billion. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "out = append(out, message.at(1 + i));",
                "out = append(out, message.get(1 + i));",
                "out = append(out, 9 / (3 - i));",
                "out = append(out, 9 % (3 - i));",
                "out = append(out, array[(int) i]);",
                "out = append(out, boxes[(int) i % 4]);",
                "out = append(out, i); message.set(1 + i, 0);",
                "out = append(out, len(message.from(i + 2)));",
                "out = append(out, Math.toIntExact(i * 1_000_000_000L));",
                "out = append(out, i); if (i == 3) { throw panic(\"bad\"); }",
                "out = append(out, (Long) (i < 3 ? (Object) i : \"\"));"
            })
    void aLoopThatFailsHasAllocatedLittle(String body) throws IOException, ReflectiveOperationException {
        Compiled main = Compiled.main(folder, ALLOCATION + """
                static LongSlice decode(LongSlice message, long[] array, Long[] boxes) {
                    long n = message.at(0);
                    LongSlice out = nil(INT);
                    for (long i = 0; i < n; i++) { %s }
                    return out;
                }
                static long cost() {
                    long before = allocated();
                    try {
                        return -len(decode(ints(1_000_000_000, 1, 2, 3), new long[3], new Long[] {1L, 2L, 3L, null}));
                    } catch (RuntimeException expected) {
                        return allocated() - before;
                    }
                }
                public String apply(String input) { cost(); return "" + cost(); }
                """.formatted(body));
        long plain = Long.parseLong(main.call("Main", ""));
        long rewritten = Long.parseLong(main.rewritten().call("Main", ""));
        assertTrue(plain > 0 && rewritten < plain + 1000, plain + " bytes became " + rewritten);
    }

    @Test
    void whatTheSliceHeldBeforeDoesNotCountAsAppended() throws IOException, ReflectiveOperationException {
        Compiled main = Compiled.main(folder, ALLOCATION + """
                static LongSlice extend(LongSlice out, long n) {
                    for (long i = 0; i < n; i++) { out = append(out, 9 / (3 - i)); }
                    return out;
                }
                public String apply(String input) {
                    LongSlice full = make(INT, 100_000);
                    long before = allocated();
                    try {
                        return "" + len(extend(full, 1_000_000_000));
                    } catch (ArithmeticException expected) {
                        return "" + (allocated() - before) / 800_000;
                    }
                }
                """);
        assertEquals("1", main.rewritten().call("Main", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (int i = 0; i < n; i++) { out = append(out, i * 3 % 7); }",
                "for (int i = 0; i < len(in); i++) { out = append(out, in.at(i)); }",
                "for (long v : in) { out = append(out, v & 1); }"
            })
    void aLoopThatCannotFailMakesOneArray(String loop) throws IOException, ReflectiveOperationException {
        Compiled main = Compiled.main(folder, ALLOCATION + """
                static LongSlice build(LongSlice in, int n) { LongSlice out = nil(INT); %s return out; }
                public String apply(String input) {
                    LongSlice in = make(INT, 100_000);
                    build(in.to(9), 9);
                    long before = allocated();
                    LongSlice out = build(in, len(in));
                    return cap(out) + " " + (allocated() - before) / (8 * cap(out));
                }
                """.formatted(loop));
        String capacity = main.call("Main", "").split(" ")[0];
        assertEquals(capacity + " 1", main.rewritten().call("Main", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "all.set(0, done);",
                "all.swap(0, 1);",
                "all.to(0).append(done).len();",
                "copy(all, sliceOf(struct(Counter.class), done));",
                "clear(all);",
                "assign(this, done);",
                "Slices.reverse(all);",
                "any.set(0, done);",
                "stop();",
                "all.ref(0).n = 0;"
            })
    void whateverOverwritesAStructMayChangeABound(String overwrite) throws IOException, ReflectiveOperationException {
        Compiled main = Compiled.main(folder, """
                static class Counter {
                    int n;
                    private void stop() { n = 0; }
                    LongSlice run(StructSlice<Counter> all, GoSlice<Counter> any, Counter done) {
                        LongSlice out = nil(INT);
                        for (int i = 0; i < n; i++) { out = append(out, i); if (i == 3) { %s } }
                        return out;
                    }
                }
                public String apply(String input) {
                    StructSlice<Counter> all = make(struct(Counter.class), 2);
                    all.ref(0).n = 1000;
                    LongSlice s = all.ref(0).run(all, all, new Counter());
                    return len(s) + " " + cap(s);
                }
                """.formatted(overwrite));
        assertEquals("4 4", main.rewritten().call("Main", ""));
    }
}
