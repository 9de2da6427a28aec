package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.checker.finding.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a StaleAppend tells its reader to do must be something that can be done. */
class AdviceTest {
    private static final String JOB = "static final class Job { long id; boolean done; }";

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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (var x : s.range()) for (long b : bad) if (x.value() == b) s = appendAll(s.to(x.index()), s.from(x.index() + 1));",
                "for (long b : bad) for (var x : s.range()) if (x.value() == b) s = Slices.delete(s, x.index(), x.index() + 1);",
                "int i = 0; for (long v : m.get(0L)) { if (v < 0) m.set(0L, Slices.delete(m.get(0L), i, i + 1)); i++; }",
                "int i = 0; for (long v : s) { var head = s.to(i++); if (v < 0) s = appendAll(head, s.from(i)); }"
            })
    void everySpellingOfThatLoopGetsTheSameAdviceAndNoCopy(String loop) {
        Finding finding = only(
                "static LongSlice f(LongSlice s, LongSlice bad, GoMap<Long, LongSlice> m) {" + loop + "return s; }");

        assertTrue(
                finding.message().matches("this deletes from the slice .*Slices.deleteFunc for the loop"),
                finding::message);
        assertEquals(List.of(), finding.fixes());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "var all = s; for (int i = 0; i < len(all); i++) { Job job = copyOf(all.ref(i)); if (job.done) s = appendAll(s.to(i), s.from(i + 1)); }",
                "var all = s; for (int i = 0; i < len(all); i++) if (all.ref(i).done) s = Slices.delete(s, i, i + 1);",
                "int i = 0; for (Job job : s.refs()) { if (job.done) s = appendAll(s.to(i), s.from(i + 1)); i++; }"
            })
    void soDoesALoopThatReadsStructsThroughPointers(String loop) {
        assertEquals(
                "if one match is enough, break after it, and otherwise use Slices.deleteFunc for the loop",
                advice(JOB + "static StructSlice<Job> f(StructSlice<Job> s) {" + loop + "return s; }"));
    }

    @Test
    void aPointerHeldAcrossADeleteIsMendedByACopy() {
        assertEquals("pass the slice made on line 5 through Slices.clip", advice(JOB + """
                static StructSlice<Job> take(StructSlice<Job> s) {
                    for (int i = 0; i < len(s); i++) {
                        Job job = s.ref(i);
                        if (job.done) {
                            s = appendAll(s.to(i), s.from(i + 1));
                            println(job.id);
                            break;
                        }
                    }
                    return s;
                }
                """));
    }

    @Test
    void aDeleteWhoseResultLastsOneRoundIsMendedByACopy() {
        assertEquals("use Slices.clip(s.to(i))", advice("""
                static void others(LongSlice s) {
                    for (int i = 0; i < len(s); i++) {
                        println(s.at(i));
                        others(appendAll(s.to(i), s.from(i + 1)));
                    }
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
        String message = only(members).message();
        return message.substring(message.indexOf("; ") + 2);
    }

    private static Finding only(String members) {
        List<Finding> findings =
                Javac.check(List.of(Javac.classWith("A", members))).result().findings();
        assertEquals(1, findings.size(), findings::toString);
        return findings.get(0);
    }
}
