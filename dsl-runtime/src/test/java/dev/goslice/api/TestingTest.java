package dev.goslice.api;

import static dev.goslice.testing.Testing.Status.FAILED;
import static dev.goslice.testing.Testing.Status.PASSED;
import static dev.goslice.testing.Testing.Status.SKIPPED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.Defer;
import dev.goslice.Fmt;
import dev.goslice.Go;
import dev.goslice.GoString;
import dev.goslice.Lookup;
import dev.goslice.os.Os;
import dev.goslice.testing.TB;
import dev.goslice.testing.Testing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class TestingTest {
    private final List<String> events = Collections.synchronizedList(new ArrayList<>());

    @Test
    void eachWayOfEndingHasItsStatus() {
        assertEquals(PASSED, Testing.run("T", t -> t.log("fine")).status());
        assertEquals(FAILED, Testing.run("T", t -> t.errorf("%d", 1)).status());
        assertEquals(SKIPPED, Testing.run("T", t -> t.skip("later")).status());
        assertEquals(
                SKIPPED,
                Testing.run("T", t -> Testing.allocsPerRun(1, () -> {})).status());
        assertEquals(PASSED, Testing.run("T", t -> t.run("sub", TB::skipNow)).status());
        Testing.Outcome panicked = Testing.run("T", t -> Go.ints().at(0));
        assertEquals(FAILED, panicked.status());
        assertTrue(panicked.log().contains("index out of range [0] with length 0"), panicked.log());
    }

    @Test
    void fatalRunsDeferredCallsAndEndsOnlyItsSubtest() {
        Testing.Outcome outcome = Testing.run("TestA", t -> {
            t.cleanup(() -> events.add("first cleanup"));
            t.cleanup(() -> events.add("second cleanup"));
            boolean passed = t.run("a b", sub -> {
                Defer defer = new Defer();
                try {
                    defer.add(() -> events.add("recovered " + Go.recover()));
                    sub.fatal("bad", 1);
                    events.add("after fatal");
                } catch (Throwable thrown) {
                    defer.caught(thrown);
                } finally {
                    defer.run();
                }
            });
            events.add("passed " + passed);
        });
        assertEquals(List.of("recovered null", "passed false", "second cleanup", "first cleanup"), events);
        assertEquals(FAILED, outcome.status());
        assertTrue(outcome.log().matches("--- FAIL: TestA/a_b\n    TestingTest.java:\\d+: bad 1\n"), outcome.log());
    }

    @Test
    void subtestsGetUniqueNames() {
        Testing.run(
                "T",
                t -> List.of("x", "x", "", "", "\0")
                        .forEach(
                                name -> t.run(name, sub -> events.add(sub.name().toString()))));
        assertEquals(List.of("T/x", "T/x#01", "T/#00", "T/#01", "T/\\x00"), events);
    }

    @Test
    void parallelSubtestsWaitForTheParentAndRunTogether() {
        CompletableFuture<String> message = new CompletableFuture<>();
        Testing.run("T", t -> {
            t.cleanup(() -> events.add("cleanup"));
            t.run("receiver", sub -> {
                sub.parallel();
                events.add(message.join());
            });
            t.run("sender", sub -> {
                sub.parallel();
                message.complete("sent");
            });
            events.add("parent");
        });
        assertEquals(List.of("parent", "sent", "cleanup"), events);
    }

    @Test
    void changesToTheSurroundingsAreUndone() {
        GoString home = Os.getwd().value();
        Testing.Outcome outcome = Testing.run("T", t -> {
            events.add(t.tempDir().toString());
            t.chdir(events.get(0));
            t.setenv("GOSLICE_TESTING", "set");
            assertNull(Os.writeFile("file", Go.fromString(Os.getenv("GOSLICE_TESTING")), 0600));
            assertEquals(
                    "set",
                    Go.string(Os.readFile(events.get(0) + "/file").value()).toString());
        });
        assertEquals(new Testing.Outcome(PASSED, ""), outcome);
        assertTrue(Os.isNotExist(Os.stat(events.get(0)).err()));
        assertEquals(new Lookup<>(GoString.EMPTY, false), Os.lookupEnv("GOSLICE_TESTING"));
        assertEquals(home, Os.getwd().value());
    }

    @Test
    void aTestMayRecurseDeeply() {
        assertEquals(
                PASSED,
                Testing.run("T", t -> assertEquals(200_000, depth(200_000))).status());
    }

    @Test
    void anExampleIsJudgedByItsOutput() {
        Runnable example = () -> {
            Fmt.println("b");
            Os.STDOUT.writeString("a\n");
        };
        assertEquals(PASSED, Testing.example(example, "b\na", false).status());
        assertEquals(PASSED, Testing.example(example, "a\nb\n", true).status());
        assertEquals(FAILED, Testing.example(example, "a\nb\n", false).status());
    }

    @Test
    void aBenchmarkRunsAsOftenAsItReports() {
        System.setProperty("goslice.test.benchmillis", "5");
        try {
            long[] counts = new long[3];
            double nanos = Testing.benchmark(b -> {
                counts[0]++;
                while (b.loop()) {
                    counts[1]++;
                }
                counts[2] = b.n;
            });
            assertTrue(nanos > 0);
            assertEquals(List.of(1L, counts[2]), List.of(counts[0], counts[1]));
            Testing.benchmark(b -> {
                AtomicLong done = new AtomicLong();
                b.runParallel(share -> {
                    while (share.next()) {
                        done.incrementAndGet();
                    }
                });
                assertEquals(b.n, done.get());
            });
            assertThrows(AssertionError.class, () -> Testing.benchmark(b -> b.fatal("no")));
        } finally {
            System.clearProperty("goslice.test.benchmillis");
        }
    }

    @Test
    void aBenchmarkRunsOnceAndThenAsOftenAsItIsTold() {
        System.setProperty("goslice.test.benchcount", "70");
        try {
            long[] counts = new long[2];
            Testing.benchmark(b -> counts[0] += b.n);
            Testing.benchmark(b -> {
                while (b.loop()) {
                    counts[1]++;
                }
            });
            assertEquals(List.of(71L, 70L), List.of(counts[0], counts[1]));
        } finally {
            System.clearProperty("goslice.test.benchcount");
        }
    }

    private static int depth(int n) {
        return n == 0 ? 0 : depth(n - 1) + 1;
    }
}
