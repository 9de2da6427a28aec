package dev.goslice.optimizer;

import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A random class that appends in loops, and tries every way it knows to notice a header changing under it. */
final class RandomProgram {
    /** @param value turns the {@code int} in place of {@code %s} into an element */
    private record Kind(String slice, String type, String value) {
        /** An element that takes no call to make. */
        String constant() {
            return type.equals("STRING") ? "\"q\"" : value.formatted("7");
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind("LongSlice", "INT", "(long) %s"),
            new Kind("ByteSlice", "BYTE", "(byte) %s"),
            new Kind("DoubleSlice", "FLOAT64", "(double) %s"),
            new Kind("GoSlice<Long>", "INT", "Long.valueOf(%s)"),
            new Kind("GoSlice<String>", "STRING", "Integer.toString(%s)"),
            new Kind("StructSlice<Point>", "struct(Point.class)", "new Point(%s)"));

    /** $A and $B are locals, $F is a field, $V a value, $C a condition, $N a new name and $BLOCK more statements. */
    private static final List<String> UPDATES = List.of(
            "$A = append($A, $V);",
            "$A = append($A, $V);",
            "$A = $A.append($V);",
            "$A = append($A, $V, $V);",
            "$A = append($A, $C ? $V : $V);",
            "$F = append($F, $V);",
            "$F = append($F, $V);",
            "if (len($A) + len($B) < 40) { $A = appendAll($A, $B); }",
            "if (len($A) < 20) { $A = appendAll($A, $A); }",
            "$A = $A.to(len($A) / 2);",
            "$A = $A.from(len($A) / 3);",
            "$A = $A.slice(0, Math.min(cap($A), len($A) + 1));",
            "$A = make($T, 0, 9);",
            "$F = make($T, 1, 9);",
            "for ($S $N = $A; len($N) > 0; $N = $N.from(1)) { if ($C) { keep($N); } }",
            "if (len($F) > 1) { $F.swap(0, len($F) - 1); }",
            "$F = $F.to(cap($F) / 2);",
            "$A = twice($A, $V);",
            "$A = perhaps($A, $C, $V);",
            "$A = split($A).rest();",
            "$A = $B.from(len($B) / 2);",
            "$A = $A.slice(0, len($A), len($A));",
            "stack.push($V);",
            "$F = $F.to(len($F) / 2);");

    private static final List<String> OBSERVATIONS = List.of(
            "$A = $B;",
            "$A = nil($T);",
            "$A = append($B, $V);",
            "$A = $B = append($B, $V);",
            "$A = $C ? $A : append($A, $V);",
            "$A = append($C ? $A : $B, $V);",
            "$A = same($A);",
            "$F = $A;",
            "$A = $F = append($F, $V);",
            "$A = $F.from(0);",
            "keep($A);",
            "keep($A = append($A, $V));",
            "$A = append($A, keepAndMake($A));",
            "$F = append($F, appendAndMake());",
            "$F = $F.to(appendAndLast() * 0);",
            "$A = $F = $F.to(len($F) / 2);",
            "note($A == $B);",
            "{ $S $N = $A; $A = perhaps($A, $C, $V); note($N == $A); }",
            "{ $S $N = $A; if ($C) { $A = $A.from(0); } note($N == $A); note(isSame($A, $A)); }",
            "{ note($A == last); last = $A; }",
            "{ note($F == last); last = $F; }",
            "{ $A = twiceAndKeep($A, $V); note($A == last); }",
            "{ Program $N = twin(); later.add(() -> show($N.own)); }",
            "{ var $N = stack.copy(); later.add(() -> show($N.items)); }",
            "note(len($A) + \" \" + cap($A) + \" \" + len($F) + \" \" + cap($F));",
            "note(show($F.from(0)));",
            "both($A, $A = append($A, $V));",
            "note(copy($A, $A = append($A, $V)));",
            "note(len($A.to(switch (tick() % 2) { case 0 -> { $A = append($A, $V); yield 0; } default -> 0; })));",
            "try { note($A.get(len($A = append($A, $V)) - 1)); } catch (GoPanic $N) { note($N.getMessage()); }",
            "try { note($F.get(appendAndLast())); } catch (GoPanic $N) { note($N.getMessage()); }",
            "try { $A = append($A, $V); $A = $A.to(tick() % 20); } catch (GoPanic $N) { keep($A); }",
            "try { $A = append($A, fail()); } catch (IllegalStateException $N) { note(len($A)); }",
            "{ $S $N = $A; later.add(() -> show($N)); }",
            "{ Iterator<?> $N = $A.iterator(); later.add(() -> drain($N)); }",
            "{ Iterator<?> $N = $F.iterator(); later.add(() -> drain($N)); }",
            "{ Program $N = copyOf(this); later.add(() -> len($N.own) + \"\"); }",
            "{ Ptr<$S> $N = ptr($A); later.add(() -> show($N.get())); }",
            "{ GoSlice<$S> $N = append(nil(sliceType($T)), $A); later.add(() -> show($N.get(0))); }",
            "if (len($A) > 0) { $A.set(0, $V); }");

    private static final List<String> STRUCTURES = List.of(
            "for (int $N = 0; $N < 3; $N++) { $BLOCK }",
            "for (long $N = 0; $N < 3; $N++) { $BLOCK if ($C) { continue; } $BLOCK if ($C) { break; } }",
            "{ int $N = 0; do { $BLOCK } while (++$N < 2); }",
            "for (Object $N : $A) { $BLOCK if ($C) { break; } }",
            "if ($C) { $BLOCK } else { double $N = tick(); $BLOCK note($N); }",
            "switch (tick() % 3) { case 0: $BLOCK case 1: $BLOCK break; default: $BLOCK }",
            "try { $BLOCK if ($C) { fail(); } $BLOCK } catch (IllegalStateException $N) { $BLOCK } finally { note(1); }",
            "synchronized (later) { $BLOCK }",
            "{ $S $N = $A.to(0); for (int i$N = 0; i$N < 3; i$N++) { $N = append($N, $V); keep($N); } }");

    /** Loops whose number of appends may or may not be known on entry, and what they may do besides. */
    private static final List<String> COUNTED_LOOPS = List.of(
            "for (int $N = 0; $N < n; $N++) { $STEP $A = append($A, $V); $STEP }",
            "for (long $N = -2; $N <= n + 1L; $N++) { $STEP $A = append($A, $V); $STEP }",
            "for (int $N = 9; $N < len($B) - 1 && $N < 99; $N++) { $A = append($A, $V); }",
            "{ $S s$N = $B.to(len($B) / 2); for (int $N = 0; $N < len(s$N); $N++) { $A = append($A, $V); $STEP } }",
            "{ int $N = 0; if ($C) { $N = 40; } while ($N < n) { $A = append($A, $V); $N++; } }",
            "for (Object $N : $B.to(Math.min(len($B), 70))) { $A = append($A, $V); }",
            "bound = n; for (int $N = 0; $N < bound; $N++) { $A = append($A, sample); $STEP }",
            "for (int $N : new int[n]) { $STEP $A = append($A, $V); }",
            "$A = $A.slice(0, len($A) / 2, len($A) / 2);",
            "$A = nil($T);",
            "$A = $B;");

    /** Loops that update a field, and what they may do besides. */
    private static final List<String> FIELD_LOOPS = List.of(
            "for (int $N = 0; $N < n; $N++) { if ($N % 3 > 0) { $F = append($F, sample); } $PEEK }",
            "for (int $N = 0; $N < n; $N++) { $PEEK $F = append($F, $Q); $PEEK $PEEK }",
            "for (int $N = 0; $N < n; $N++) { $F = append($F, $Q); }",
            "for (int $N = 0; $N < 9; $N++) { other.own = append(other.own, $Q); $PEEK }",
            "for (int $N = 0; $N < 9; $N++) { if (n % 8 == $N) { nobody.own = append(nobody.own, $Q); } $PEEK }",
            "for (int $N = 0; $N < 4; $N++) { $PEEK for (int i$N = 0; i$N < 3; i$N++) { $F = append($F, $Q); $PEEK } }",
            "if (n > 30) { int $N = 0; while (len($F) > 2) { $N++; $F = $F.from(1); $PEEK } }",
            "for (int $N = 0; $N < n % 4; $N++) { $F = twice($F, $Q); $PEEK }",
            "for (int $N = 0; $N < 9; $N++) { $F = append($F, $Q); ticks += cap(twice($F.to(0), $Q)); }");

    private static final List<String> PEEKS = List.of(
            "",
            "",
            "ticks += len($F) + cap($F);",
            "ticks += len(other.own);",
            "ticks += size();",
            "if ($N == 5) { keep($F); }",
            "if ($N == 3) { last = $F; }",
            "if ($N == 2) { appendAndMake(); }",
            "if ($N == 4) { other.own = other.own.to(0); }",
            "if ($N == 6) { Program copy = twin(); keep(copy.own); }",
            "if ($N == 7) { keep(copyOf(this).own); }",
            "if ($N == 8) { assign(this, spare); }",
            "if ($N == n / 2) { break; }",
            "if ($N == n - 9) { return; }",
            "if ($N == n - 20) { fail(); }",
            "ticks += 100 / (n - 30 - $N);",
            "if ($N % 2 == 0) { continue; }");

    private static final List<String> STEPS = List.of(
            "",
            "",
            "",
            "",
            "if (len($A) > 0) { $A.set(len($A) - 1, $V); }",
            "if (ticks % 900 == 0) { throw new IllegalStateException(); }",
            "if ($C) { continue; }",
            "if (tick() < 9) { break; }",
            "if ($C) { $N++; }",
            "if (n > 5) { n--; }",
            "note(cap($A));",
            "if (bound > 5) { bound--; }",
            "shrink();",
            "ticks += 100 / (40 - $N);",
            "if (ticks % 7 == 0) { assign(this, spare); }",
            "if (tick() < 9) { keep($A.from(0)); }");

    private static final String CLASS = """
            public final class Program implements UnaryOperator<String> {
                static class Point { int x; Point(int x) { this.x = x; } public String toString() { return "" + x; } }
                static final StringBuilder log = new StringBuilder();
                static final List<Supplier<String>> later = new ArrayList<>();
                static int ticks;
                int bound;
                $E sample;
                void shrink() { bound = Math.max(0, bound - 1); }
                private static $S shared = nil($T);
                private $S own = nil($T);
                static $S last;
                static Program spare;
                static final class Stack<E, S extends GoSlice<E>> implements Cloneable {
                    private S items;
                    Stack(S start) { items = start; }
                    void push(E value) { for (int i = 0; i < 2; i++) { items = append(items, value); } }
                    @SuppressWarnings("unchecked")
                    Stack<E, S> copy() { try { return (Stack<E, S>) clone(); } catch (Exception e) { throw new Error(e); } }
                }
                static final Stack<$E, $S> stack = new Stack<>(make($T, 0, 8));
                record Split(int count, $S rest) {}
                static Split split($S s) { return new Split(len(s), s.from(len(s) / 4)); }
                static $S twice($S s, $E v) { s = append(s, v); s = append(s, v); return s; }
                static $S twiceAndKeep($S s, $E v) { s = twice(s, v); last = s; return s; }
                static $S perhaps($S s, boolean add, $E v) { if (add) { s = append(s, v); } return s; }
                static boolean isSame($S first, $S second) { return first == second; }
                int size() { return len(own) + len(shared); }
                Program twin() {
                    Program twin = new Program();
                    for (var field : Program.class.getDeclaredFields()) {
                        try { if ((field.getModifiers() & 8) == 0) { field.set(twin, field.get(this)); } }
                        catch (IllegalAccessException e) { throw new Error(e); }
                    }
                    return twin;
                }
                void fields0(Program other, Program nobody, int n) { $FIELDS }
                void fields1(Program other, Program nobody, int n) { $FIELDS $FIELDS }
                void fields2(Program other, Program nobody, int n) {
                    try { $FIELDS } catch (RuntimeException e) { note(show(own) + show(shared)); } finally { note(len(own)); }
                }
                void attempt(Runnable action) {
                    try { action.run(); } catch (RuntimeException e) { note(e.getClass()); }
                    note(show(own) + show(shared) + (own == last));
                }
                static int tick() { return ++ticks * 7 % 101; }
                static void note(Object seen) { log.append(seen).append('\\n'); }
                static String show($S s) { return s + "/" + cap(s) + "/" + s.isNil(); }
                static void keep($S s) { later.add(() -> show(s)); }
                static void both($S first, $S second) { note(show(first) + show(second)); }
                static $S same($S s) { return s; }
                static String drain(Iterator<?> each) { int n = 0; for (; each.hasNext(); each.next()) { n++; } return "" + n; }
                static $E fail() { throw new IllegalStateException(); }
                static $E keepAndMake($S s) { keep(s); return $V; }
                $E appendAndMake() { own = append(own, $V); shared = append(shared, $V); return $V; }
                int appendAndLast() { appendAndMake(); return len(own) - 1; }
                public String apply(String input) {
                    sample = $V;
                    spare = twin();
                    $S given = make($T, 0, 5);
                    run(given);
                    attempt(() -> count(given));
                    for (Program other : List.of(this, spare, this)) {
                        attempt(() -> fields0(other, null, tick()));
                        attempt(() -> fields1(other, null, tick()));
                        attempt(() -> fields2(other, null, tick()));
                    }
                    note(show(given) + show(own.from(0)) + show(shared.from(0)));
                    later.forEach(value -> note(value.get()));
                    return log.toString();
                }
                void count($S a) {
                    $S b = nil($T);
                    $S c = make($T, 3);
                    int n = tick();
                    for (int round = 0; round < 2; round++) { $COUNTED $COUNTED $COUNTED }
                    keep(a); keep(b); keep(c);
                }
                void run($S a) {
                    $S b = nil($T);
                    $S c = make($T, 0, 50);
                    for (int round = 0; round < 4; round++) { $BLOCK $BLOCK $BLOCK $BLOCK }
                    keep(a); keep(b); keep(c);
                }
            }
            """;

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(BLOCK|COUNTED|STEP|FIELDS|PEEK|[A-Z])");

    private final Random random;
    private final Kind kind;
    private int names;

    RandomProgram(long seed) {
        random = new Random(seed);
        kind = KINDS.get(Math.floorMod(seed, KINDS.size()));
    }

    String source(String className) {
        return Compiled.IMPORTS + expand(CLASS, 0).replace("Program", className);
    }

    private String expand(String template, int depth) {
        String first = pick(List.of("a", "b", "c"));
        String second = pick(List.of("a", "b", "c"));
        String field = pick(List.of("own", "this.own", "shared"));
        String name = "v" + names++;
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(match -> Matcher.quoteReplacement(
                        switch (match.group(1)) {
                            case "A" -> first;
                            case "B" -> second;
                            case "F" -> field;
                            case "N" -> name;
                            case "S" -> kind.slice();
                            case "T" -> kind.type();
                            case "E" -> element();
                            case "V" -> kind.value().formatted(pick(List.of("ticks++", "ticks++", "tick()")));
                            case "COUNTED" -> expand(pick(COUNTED_LOOPS), depth) + expand(" note(cap($A));\n", depth);
                            case "STEP" ->
                                expand(pick(STEPS).replace("$A", first).replace("$N", name), depth);
                            case "Q" -> kind.value().contains("Point") ? "sample" : kind.constant();
                            case "FIELDS" -> expand(pick(FIELD_LOOPS), depth) + "\n";
                            case "PEEK" ->
                                expand(pick(PEEKS).replace("$F", field).replace("$N", name), depth);
                            case "C" -> "tick() % 2 == 0";
                            default -> statement(depth + 1) + "\n" + statement(depth + 1) + "\n";
                        }));
    }

    private String element() {
        return kind.slice().contains("<")
                ? kind.slice().replaceAll(".*<|>", "")
                : kind.slice().replace("Slice", "");
    }

    private String statement(int depth) {
        int choice = random.nextInt(depth < 3 ? 10 : 7);
        return expand(pick(choice < 4 ? UPDATES : choice < 7 ? OBSERVATIONS : STRUCTURES), depth);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
