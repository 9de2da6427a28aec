package dev.goslice.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.goslice.Fmt;
import dev.goslice.Result;
import dev.goslice.Strconv;
import dev.goslice.Transfer;
import dev.goslice.time.Location;
import dev.goslice.time.Time;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInfo;

/** Each test of a subclass plays the scene of its name in testing/oracle/packages, and must say what Go said. */
abstract class Scenes {
    private final List<String> said = new ArrayList<>();
    private final Location local = Time.LOCAL;

    @AfterEach
    void saidWhatGoDid(TestInfo test) throws IOException {
        Time.LOCAL = local;
        String scene = test.getTestMethod().orElseThrow().getName();
        List<String> recorded = Recording.rows("values/packages.tsv").stream()
                .filter(row -> row.get(0).equals(scene))
                .map(row -> row.get(1))
                .toList();
        assertFalse(recorded.isEmpty());
        StringBuilder wrong = new StringBuilder();
        for (int i = 0; i < Math.min(recorded.size(), said.size()); i++) {
            if (!recorded.get(i).equals(said.get(i))) {
                wrong.append("\n" + i + ": Go said " + recorded.get(i) + ", not " + said.get(i));
            }
        }
        assertEquals("", wrong.toString());
        assertEquals(recorded.size(), said.size());
    }

    void say(@Nullable Object... operands) {
        said.add(Strconv.quoteToASCII(Fmt.sprintln(operands)).toString());
    }

    void sayResults(Transfer transfer) {
        say(transfer.n(), transfer.err());
    }

    static <T> T must(Result<? extends @Nullable T> result) {
        assertNull(result.err());
        return Objects.requireNonNull(result.value());
    }
}
