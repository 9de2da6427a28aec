package dev.goslice.language;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import dev.goslice.language.Declared.Point;
import dev.goslice.replay.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** The twin of testing/oracle/language/defers.go, which explains the steps. */
class DeferTest {
    private record Step(int letter, List<Step> body) {}

    private final List<String> notes = new ArrayList<>();
    private long zero;
    private Point nothing;

    @Test
    void randomFunctionsUnwindAsInGo() throws Throwable {
        List<List<String>> rows = Recording.rows("language/defers.tsv.gz");
        assertEquals(3000, rows.size());
        for (List<String> row : rows) {
            notes.clear();
            try {
                guarded(() -> note("escaped", recover()), () -> {
                    call(parse(row.get(0).chars().iterator()));
                    note("returned", null);
                });
            } catch (Goexit ended) {
                assertTrue(row.get(0).contains("x"));
            }
            assertEquals(row.get(1), String.join(";", notes), row.get(0));
        }
    }

    @Test
    void whatIsNoPanicCannotBeRecoveredOrReplaced() {
        for (Throwable thrown :
                List.of(Builtin.untranslated("a.go:1"), new IOException(), new IllegalStateException())) {
            notes.clear();
            Executable body = () -> guarded(() -> panic("later"), () -> {
                throw thrown;
            });
            assertSame(thrown, assertThrows(Throwable.class, () -> guarded(() -> note("recovered", recover()), body)));
            assertEquals(List.of("recovered false <nil>"), notes);
        }
    }

    @Test
    void nothingRunsAfterTheStackOverflows() {
        assertThrows(
                StackOverflowError.class,
                () -> guarded(() -> note("ran", null), () -> {
                    throw new StackOverflowError();
                }));
        assertEquals(List.of(), notes);
    }

    @Test
    void anotherThreadCannotRecoverThisOnesPanic() {
        Runnable elsewhere = () ->
                note("recovered", CompletableFuture.supplyAsync(Go::recover).join());
        assertThrows(GoPanic.class, () -> guarded(elsewhere, () -> panic(1)));
        assertEquals(List.of("recovered false <nil>"), notes);
    }

    @Test
    void aRecoveredValueIsNeverFormatted() {
        GoError loud = () -> fail("formatted");
        guarded(() -> assertSame(loud, recover()), () -> panic(loud));
    }

    private static void guarded(Runnable deferred, Executable body) {
        Defer defer = new Defer();
        try {
            defer.add(deferred);
            body.execute();
        } catch (Throwable t) {
            defer.caught(t);
        } finally {
            defer.run();
        }
    }

    private static List<Step> parse(PrimitiveIterator.OfInt text) {
        List<Step> steps = new ArrayList<>();
        for (int letter; text.hasNext() && (letter = text.nextInt()) != ')'; ) {
            boolean nests = (letter == 'c' || letter == 'd') && text.nextInt() == '(';
            steps.add(new Step(letter, nests ? parse(text) : List.of()));
        }
        return steps;
    }

    private void note(String what, @Nullable Object value) {
        notes.add(Fmt.sprintf("%s %t %v", what, value instanceof RuntimeError, value)
                .toString());
    }

    private void call(List<Step> steps) {
        Defer defer = new Defer();
        try {
            for (int i = 0; i < steps.size(); i++) {
                Step step = steps.get(i);
                switch (step.letter) {
                    case 'l' -> note("step", i);
                    case 'p' -> throw panic(notes.size() * 10 + i);
                    case 'r' -> note("recovered", recover());
                    case 'x' -> throw new Goexit();
                    case 'c' -> {
                        call(step.body);
                        note("back", i);
                    }
                    case 'd' -> defer.add(() -> call(step.body));
                    default -> fault(step.letter);
                }
            }
        } catch (Throwable t) {
            defer.caught(t);
        } finally {
            defer.run();
        }
    }

    private void fault(int letter) {
        switch (letter) {
            case 'z' -> zero = 1 / zero;
            case 'n' -> nothing.x++;
            case 'i' -> zero = ints().at(zero);
            case 'b' -> zero = len(string("a").to(zero + 2));
            case 'm' -> nilMap(INT, INT).set(0, 1);
            case 's' -> zero = Ints.shl(zero, zero - 1);
            case 'a' -> zero = as("a", INT);
            case 'e' -> throw panic(null);
            default -> throw new IllegalArgumentException("unknown step " + letter);
        }
    }
}
