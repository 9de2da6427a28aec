package dev.goslice.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.goslice.checker.finding.Finding;
import dev.goslice.checker.ir.Limit;
import dev.goslice.checker.summary.MethodSummary;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
    private static final Options COUNTING = Options.parse(Map.of("limits", "true"));
    private static final Pattern REPEATED = Pattern.compile("«(.*?)»", Pattern.DOTALL);
    private static final Pattern CURE = Pattern.compile("‹(.*?)›", Pattern.DOTALL);

    /** Two appends to a field, which collide unless the statement between them gives it another array. */
    private static final String FORK = """
            LongSlice f = make(INT, 0, 9);
            private void run(int n, Step step) { var a = append(f, 1); %s; var b = append(f, 2); println(a, b); }
            interface Step { void take(A a); int size(); }
            """;

    /** A buffer that is kept and filled again in each round, unless the statement between the two mends that. */
    private static final String REFILL = """
            ByteSlice buffer = make(BYTE, 9);
            final List<ByteSlice> kept = new ArrayList<>();
            public void run(Step step, Iterator<ByteSlice> input) {
                while (input.hasNext()) { copy(buffer, input.next()); kept.add(buffer); %s; }
            }
            interface Step { void take(A a); int size(); }
            """;

    /**
     * A program that is correct only because of its part in ‹ ›. Each part in « » is repeated until the limit is passed,
     * with # for the number of the repetition.
     */
    record Case(Limit limit, String members) {
        JavaFileObject program(int repetitions, boolean cured) {
            String text = CURE.matcher(members).replaceAll(cured ? "$1" : "");
            return Javac.classWith("A", repeat(text, repetitions));
        }

        @Override
        public String toString() {
            return limit.name();
        }
    }

    static List<Case> ofPaths() {
        return List.of(
                new Case(Limit.PATHS, """
                        static void run(int n, LongSlice s) {
                            LongSlice d = nil(INT), t = s;
                            «if (n % 99 == #) t = append(Slices.clip(t), #);»
                            ‹if (n % 7 == 0) d = make(INT, 4);›
                            «if (n % 98 == #) t = append(Slices.clip(t), #);»
                            copy(d, s);
                            println(d, t);
                        }"""),
                new Case(Limit.PATHS, """
                        static void run(int n, LongSlice t) {
                            GoMap<Long, Long> m = nilMap(INT, INT);
                            ‹if (n % 7 == 0) m = makeMap(INT, INT);›
                            «if (n % 99 == #) t = append(Slices.clip(t), #);»
                            if (n % 7 == 0) m.set(1L, t.at(0));
                        }"""),
                new Case(Limit.TRACES, """
                        «LongSlice g# = nil(INT);»
                        private LongSlice buffer(int n) {
                            «if (n % 99 == #) { g# = append(g#, 1); return nil(INT); }»
                            ‹if (n % 7 == 0) return make(INT, 4);›
                            return nil(INT);
                        }
                        void run(int n, LongSlice s) { var d = buffer(n); copy(d, s); println(d); }"""),
                new Case(Limit.TRACE_STEPS, FORK.formatted("busy()") + """
                        «LongSlice g# = nil(INT);»
                        private void busy() { «g# = append(g#, 1, 2);» ‹f = Slices.clone(f);› }"""),
                new Case(Limit.TRACE_STEPS, """
                        LongSlice f = make(INT, 0, 9);
                        «LongSlice g# = nil(INT);»
                        final List<LongSlice> kept = new ArrayList<>();
                        private void busy() { «g# = append(g#, 1, 2);» ‹kept.clear();› }
                        private void run() {
                            kept.add(f);
                            busy();
                            f = append(f.to(0), 2);
                            println(kept);
                        }"""),
                new Case(Limit.CELLS, FORK.formatted("‹f = Slices.clone(f);› «x# = n;»") + "«int x#;»"),
                new Case(Limit.CELLS, """
                        static void run(GoMap<Long, LongSlice> m) {
                            var a = append(m.get(0L), 1);
                            ‹m.set(0L, nil(INT));›
                            «m.set(1L + #, nil(INT));»
                            println(append(m.get(0L), 2), a);
                        }"""),
                new Case(
                        Limit.CLOSURE_DEPTH,
                        FORK.formatted("Runnable r = () -> { ‹f = Slices.clone(f);› }; «r = wrap(r);» r.run()")
                                + "private static Runnable wrap(Runnable r) { return () -> r.run(); }"),
                new Case(
                        Limit.FOLLOWED_TARGETS,
                        FORK.formatted("step.take(this)")
                                + "«abstract static class S# implements Step { public void take(A a) { ‹a.f = Slices.clone(a.f);› } }»"),
                new Case(
                        Limit.FOLLOWED_TARGETS,
                        FORK.formatted("pass(step)") + "private void pass(Step step) { step.take(this); }"
                                + "«abstract static class S# implements Step { public void take(A a) { ‹a.f = Slices.clone(a.f);› } }»"),
                new Case(Limit.ENTRIES, """
                        static void run(int n) {
                            var rows = new LongSlice[999];
                            var row = make(INT, 0, 9);
                            rows[998] = row;
                            «rows[#] = ‹Slices.clip›(row);»
                            rows[n] = append(rows[n], 1);
                            rows[998] = append(rows[998], 2);
                            println(rows[n], rows[998]);
                        }"""),
                new Case(Limit.LATER_CALLS, """
                        private LongSlice f = nil(INT);
                        private final List<LongSlice> kept = new ArrayList<>();
                        public void keep() { kept.add(f); }
                        «public void add#() { f = append(f, #); } public void cut#() { f = ‹Slices.clip›(f.to(len(f) - 1)); }»
                        """));
    }

    static List<Case> ofSharing() {
        return List.of(
                new Case(
                        Limit.TARGETS,
                        REFILL.formatted("step.take(this)")
                                + "«abstract static class S# implements Step { public void take(A a) { ‹a.buffer = make(BYTE, 9);› } }»"),
                new Case(Limit.DEEDS, REFILL.formatted("flush()") + """
                        «final List<ByteSlice> g# = new ArrayList<>();»
                        private void flush() { «g#.clear();» ‹kept.clear();› }"""),
                new Case(Limit.LOCATIONS, REFILL.formatted("renew()") + """
                        «ByteSlice g# = nil(BYTE);»
                        private void renew() { «g# = make(BYTE, 1);» ‹buffer = make(BYTE, 9);› }"""),
                new Case(Limit.ACTION_DEEDS, REFILL.formatted("renew()") + """
                        «ByteSlice g# = nil(BYTE), h# = nil(BYTE);»
                        private void renew() { «g# = h# = make(BYTE, 1);» ‹buffer = make(BYTE, 9);› }"""),
                new Case(Limit.ORIGINS, """
                        private GoMap<Long, Long> m = nilMap(INT, INT);
                        «private void reset#() { m = nilMap(INT, INT); }»
                        ‹private GoMap<Long, Long> made() { return makeMap(INT, INT); } public void open() { m = made(); }›
                        public void put() { m.set(1L, 1L); }"""));
    }

    @ParameterizedTest
    @MethodSource({"ofPaths", "ofSharing"})
    void passingALimitCausesNoFinding(Case example) {
        assertFalse(findings(example.program(1, false)).isEmpty(), "without its cure the program is reported");
        assertEquals(List.of(), findings(example.program(1, true)));

        CheckResult large = check(example.program(Math.max(60, example.limit().value + 1), true));

        assertTrue(timesPassed(example.limit(), large) > 0, large.notes()::toString);
        assertEquals(List.of(), large.findings());
    }

    @Test
    void aSummaryThatIsTooLongIsShortenedAndStillShowsItsBug() {
        JavaFileObject helper = Javac.classWith("Helper", repeat("""
                «static LongSlice g# = nil(INT);»
                public static LongSlice with(LongSlice s) { «g# = append(g#, 1, 2);» return append(s, 1); }""", 200));
        JavaFileObject user = Javac.classWith(
                "User", "void run(LongSlice s) { println(Helper.with(s), Helper.with(s)); } // want: StaleAppend");

        Javac.Run whole = Javac.check(List.of(helper, user), COUNTING, Map.of(), null);
        Map<String, ClassSummary> stored = whole.result().summaries();
        MethodSummary summary = stored.get("Helper").facts().methods().get("Helper:#with(),dev.goslice.LongSlice");

        assertTrue(timesPassed(Limit.TRACE_STEPS, whole.result()) > 0);
        assertTrue(summary.partial());
        assertEquals(Set.of("1 StaleAppend"), whole.found(user));
        assertEquals(
                Set.of("1 StaleAppend"),
                Javac.check(List.of(helper, user), Options.DEFAULTS, stored, user)
                        .found(user));
    }

    @Test
    void aSummaryDoesNotGrowWithEachLayerOfCalls() {
        String layers = IntStream.range(0, 14)
                .mapToObj(i -> "static void m%d(Layers p) { m%d(p); m%<d(p); }".formatted(i, i + 1))
                .collect(Collectors.joining("\n"));
        JavaFileObject source = Javac.classWith(
                "Layers", "LongSlice f = nil(INT); static void m14(Layers p) { p.f = append(p.f, 1); }" + layers);
        MethodSummary top = check(source).summaries().get("Layers").facts().methods().entrySet().stream()
                .filter(method -> method.getKey().contains("#m0("))
                .findFirst()
                .orElseThrow()
                .getValue();

        assertTrue(top.traces().get(0).steps().size() < 3 * Limit.TRACE_STEPS.value);
    }

    @Test
    void theCountsArePrintedOnlyOnRequest() {
        JavaFileObject small = ofPaths().get(0).program(1, true);

        assertEquals(List.of(), Javac.check(List.of(small)).result().notes());
        assertEquals(Limit.values().length, check(small).notes().size());
        assertEquals(
                "the limit of 6 paths kept at one point of a method was passed 0 times",
                check(Javac.classWith("A", "LongSlice s = nil(INT);")).notes().get(0));
    }

    private static String repeat(String text, int times) {
        return REPEATED.matcher(text)
                .replaceAll(part -> IntStream.range(0, times)
                        .mapToObj(i -> part.group(1).replace("#", Integer.toString(i)))
                        .collect(Collectors.joining("\n")));
    }

    private static int timesPassed(Limit limit, CheckResult result) {
        return Integer.parseInt(result.notes().get(limit.ordinal()).replaceAll(".* passed (\\d+) times", "$1"));
    }

    private static List<Finding> findings(JavaFileObject program) {
        return check(program).findings();
    }

    private static CheckResult check(JavaFileObject program) {
        Javac.Run run = Javac.check(List.of(program), COUNTING, Map.of(), null);
        assertEquals(List.of(), run.errors());
        return run.result();
    }
}
