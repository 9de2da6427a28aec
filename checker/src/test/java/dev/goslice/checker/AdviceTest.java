package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.goslice.checker.finding.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a StaleAppend tells its reader to do must be something that can be done. */
class AdviceTest {
    @Test
    void deletingWhileRangingIsNotMendedByACopy() {
        assertEquals(
                "if one match is enough, break after it, and otherwise use Slices.deleteFunc for the loop",
                advice("""
                static LongSlice prune(LongSlice s) {
                    int i = 0;
                    for (long v : s) {
                        if (v < 0) s = appendAll(s.to(i), s.from(i + 1));
                        i++;
                    }
                    return s;
                }
                """));
    }

    @Test
    void theCloneGoesAroundAnExpressionThatIsTheSlice() {
        assertEquals("pass the slice made on line 6 through Slices.clone", advice("""
                private LongSlice text = make(INT, 0, 9);
                private void type(long c) { text = append(text, c); }
                private void erase() { text = text.to(len(text) - 1); }
                void run() {
                    type(1);
                    LongSlice before = text;
                    erase();
                    type(2);
                    println(before);
                }
                """));
    }

    @Test
    void shortenedSourceIsNotOfferedAsCode() {
        assertEquals("pass 's.slice(0, 1, ...)' through Slices.clip", advice("""
                static void run(LongSlice s) { println(append(s.slice(0, 1, 3), 7), s); }
                """));
    }

    private static String advice(String members) {
        List<Finding> findings =
                Javac.check(List.of(Javac.classWith("A", members))).result().findings();
        assertEquals(1, findings.size(), findings::toString);
        String message = findings.get(0).message();
        return message.substring(message.indexOf("; ") + 2);
    }
}
