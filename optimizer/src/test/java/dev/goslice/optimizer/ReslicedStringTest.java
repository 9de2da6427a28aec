package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No program can tell that a string variable is kept as an offset and a length. */
class ReslicedStringTest {
    private static final int METHODS = 120;

    /** $S and $T are the variables, $C a condition and $BLOCK more statements. */
    private static final List<String> STATEMENTS = List.of(
            "$S = $S.from(1);",
            "$S = $S.from(tick() % 3);",
            "$S = $S.to(len($S) - tick() % 2);",
            "$S = $S.slice(0, $S.len());",
            "$S = $S.from(Utf8.decodeRuneInString($S).size());",
            "$S = $S.from(keep($S));",
            "$S = $S.from(keep($S = $T.from(0)));",
            "$S = $T = $T.from(1);",
            "keep($S = $S.from(1));",
            "$S = $T;",
            "$S = $C ? $S : $T.from(1);",
            "$S = string(\"h\\u00e9llo, wide world\");",
            "if (tick() < 3) { $S = null; }",
            "keep($S);",
            "note($S == $T);",
            "note($S == last);",
            "note($S.at(tick() % 4) + \" \" + $S.isEmpty());",
            "note($S.at(len($S = $S.from(1))));",
            "note($S.at(0) | $S.at(1) << 8 | $S.at(2) << 16 | $S.at(3) << 24);",
            "{ GoString copy = $S; if ($C) { $S = $S.from(0); } note(copy == $S); later.add(() -> copy); }",
            "if ($C) { $BLOCK } else { $BLOCK }",
            "for (int $N = 0; $N < 2; $N++) { $BLOCK if ($C) { continue; } $BLOCK }",
            "try { $BLOCK $BLOCK } catch (GoPanic $N) { note($N.getMessage()); keep($S); } finally { note(len($T)); }");

    private static final String PROGRAM = """
            final StringBuilder log = new StringBuilder();
            final List<Supplier<GoString>> later = new ArrayList<>();
            GoString last;
            int ticks;
            int tick() { return (ticks = (ticks * 31 + 7) %% 1009) %% 100; }
            void note(Object seen) { log.append(seen).append('\\n'); }
            int keep(GoString s) { note(s == last); note(last = s); later.add(() -> s); return tick() %% 2; }
            %s
            public String apply(String input) {
                for (UnaryOperator<GoString> method : List.<UnaryOperator<GoString>>of(%s)) {
                    try {
                        keep(method.apply(last = string("a long enough text, to be cut again and again")));
                    } catch (GoPanic | NullPointerException thrown) {
                        note(thrown instanceof GoPanic ? thrown.getMessage() : "null");
                    }
                }
                later.forEach(each -> note(each.get()));
                return log.toString();
            }
            """;

    private final Random random = new Random(1);
    private int names;

    @TempDir
    Path folder;

    @Test
    void randomMethodsPrintTheSame() throws IOException, ReflectiveOperationException {
        StringBuilder methods = new StringBuilder();
        for (int i = 0; i < METHODS; i++) {
            String body = statement(0) + statement(0) + " s = s.from(1); " + statement(0) + statement(0);
            methods.append("GoString m%d(GoString s) { GoString t = s.from(2);\n".formatted(i))
                    .append("for (int round = 0; round < 5; round++) { %s } return s; }\n".formatted(body));
        }
        String references =
                IntStream.range(0, METHODS).mapToObj(i -> "this::m" + i).collect(Collectors.joining(", "));
        Compiled main = Compiled.main(folder, PROGRAM.formatted(methods, references));
        assertTrue(main.decisions("'s' is resliced without a new string") > METHODS / 2);
        assertTrue(main.assertUnchangedByRewriting().contains("true"));
    }

    private String statement(int depth) {
        String form = STATEMENTS.get(random.nextInt(STATEMENTS.size() - (depth < 2 ? 0 : 3)));
        boolean swapped = random.nextInt(3) == 0;
        String text = form.replace("$S", swapped ? "t" : "s")
                .replace("$T", swapped ? "s" : "t")
                .replace("$C", "tick() < 50")
                .replace("$N", "n" + names++);
        for (int at = text.indexOf("$BLOCK"); at >= 0; at = text.indexOf("$BLOCK")) {
            text = text.substring(0, at) + statement(depth + 1) + text.substring(at + "$BLOCK".length());
        }
        return text;
    }
}
