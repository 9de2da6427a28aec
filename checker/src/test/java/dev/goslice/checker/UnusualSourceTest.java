package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

class UnusualSourceTest {
    @Test
    void typeErrorsHideNothingElseAndRaiseNoFalseAlarm() {
        JavaFileObject file = Javac.classWith("Broken", """
                Missing field = new Missing(1) { void f() {} };
                void run(LongSlice s, Missing m) {
                    var used = append(s, 1);
                    m.take(used, x -> x.size());
                    var hidden = append(Slices.clip(s), 2);
                    undefined(() -> println(hidden));
                    for (var each : m.items) each.count++;
                    nowhere = append(s, "text");
                    append(s, 3); // want: DiscardedAppend
                    break;
                }
                """);

        Javac.Run run = Javac.check(List.of(file));

        assertFalse(run.errors().isEmpty());
        assertEquals(List.of(), run.result().notes());
        assertEquals(Javac.wanted(file), run.found(file));
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void java25SyntaxIsUnderstood() {
        assertExact(Javac.source("Compact", Javac.IMPORTS + """
                record Box(LongSlice items) {}
                static class Early {
                    final LongSlice items;
                    Early(LongSlice s) {
                        append(s, 1); // want: DiscardedAppend
                        items = s;
                        super();
                    }
                }
                void main() {
                    var s = make(INT, 0, 4);
                    var _ = append(s, 0);
                    var guard = append(ints(), 1);
                    Object o = new Box(s);
                    switch (o) {
                        case Box(LongSlice items) when guard.at(0) > 0 -> append(items, 1); // want: DiscardedAppend
                        case LongSlice t -> println(append(t, 1), append(t, 2)); // want: StaleAppend
                        case null, default -> {}
                    }
                }
                """));
    }

    @Test
    void aBugAtTheEndOfAVeryLongMethodIsFound() {
        assertExact(Javac.classWith(
                "Long1",
                "void run(LongSlice s, Random dice) {\n"
                        + "if (dice.nextBoolean()) s = append(s, 1); else println(s);\n".repeat(3000)
                        + "println(append(s, 1), append(s, 2)); // want: StaleAppend\n}"));
    }

    @Test
    void aBugBehindAVeryDeepChainOfCallsIsFound() {
        int depth = 5000;
        assertExact(Javac.classWith(
                "Deep",
                "void run(LongSlice s) { println(f0(s), f0(s)); } // want: StaleAppend\n"
                        + IntStream.range(0, depth)
                                .mapToObj(i -> "LongSlice f%d(LongSlice s) { return f%d(s); }\n".formatted(i, i + 1))
                                .collect(Collectors.joining())
                        + "LongSlice f%d(LongSlice s) { return append(s, 1); }".formatted(depth)));
    }

    @Test
    void aMethodPastTheLimitGetsOneNoteAndTheRestIsChecked() {
        String nestedFinally = "try { if (early) return; } finally { ".repeat(12) + "println(s);" + "}".repeat(12);
        JavaFileObject file = Javac.classWith(
                "Huge",
                "void huge(LongSlice s, boolean early) { " + nestedFinally + " }\n"
                        + "void small(LongSlice s) { append(s, 1); } // want: DiscardedAppend");

        Javac.Run run = Javac.check(List.of(file));

        assertEquals(1, run.result().notes().size());
        assertTrue(run.result().notes().get(0).startsWith("Huge.huge was not checked: it is over the limit"));
        assertEquals(Javac.wanted(file), run.found(file));
    }

    private static void assertExact(JavaFileObject file) {
        Javac.Run run = Javac.check(List.of(file));
        assertEquals(List.of(), run.errors());
        assertEquals(List.of(), run.result().notes());
        assertEquals(Javac.wanted(file), run.found(file));
    }
}
