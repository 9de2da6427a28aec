package dev.goslice.replay;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.*;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The twin of testing/oracle/concurrency/main.go: cases of a few steps, each of which gives a value or panics. */
abstract class Steps {
    private final List<String> outcomes = new ArrayList<>();

    interface Step {
        @Nullable
        Object run();
    }

    final void record(String name, Step... steps) {
        outcomes.add(name + ": " + Arrays.stream(steps).map(Steps::attempt).collect(Collectors.joining("; ")));
    }

    final void assertRecorded(String path) throws IOException {
        List<String> expected = Recording.rows(path).stream()
                .map(row -> row.get(0) + ": " + Strconv.unquote(row.get(1)).value())
                .toList();
        for (int i = 0; i < Math.min(expected.size(), outcomes.size()); i++) {
            assertEquals(expected.get(i), outcomes.get(i));
        }
        assertEquals(expected.size(), outcomes.size());
    }

    static String attempt(Step step) {
        try {
            return Fmt.sprint(step.run()).toString();
        } catch (GoPanic panic) {
            return "panic " + (panic.value() instanceof GoError) + " " + panic.getMessage();
        }
    }

    static Step done(Runnable... actions) {
        return () -> {
            Arrays.stream(actions).forEach(Runnable::run);
            return "done";
        };
    }

    static Object all(@Nullable Object... values) {
        return wrap(ANY, values);
    }

    static Object both(Lookup<?> results) {
        return all(results.value(), results.ok());
    }
}
