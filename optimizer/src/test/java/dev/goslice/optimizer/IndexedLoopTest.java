package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A loop over {@code range()} gets new boxes only where it cannot tell. */
class IndexedLoopTest {
    private static final String LOOP = """
            static Object kept;
            static long number(Long box) { kept = box; return box; }
            public String apply(String input) {
                LongSlice s = ints(9, 1, 2, 3).from(1);
                LongSlice out = make(INT, 3);
                GoSlice<Object> things = make(ANY, 1);
                long sum = 0;
                for (var each : s.range()) { %s }
                return sum + " " + out + " " + (kept == s.get(2)) + " " + (things.get(len(things) - 1) == s.get(2));
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sum += each.index() * each.value();",
                "Long box = each.value(); sum += box;",
                "s.set(2, 70); sum += each.value();",
                "out = append(out, each.value());",
                "out.set(each.index(), each.value());",
                "s = append(s, each.value());",
                "if (each.value() == 2) { break; } sum++;"
            })
    void aLoopThatOnlyUnboxesIsRewritten(String body) throws IOException, ReflectiveOperationException {
        assertUnchangedByRewriting(LOOP.formatted(body), 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (each.value() == s.get(0)) { sum++; }",
                "kept = each.value();",
                "sum += number(each.value());",
                "things = append(things, each.value());",
                "things.set(0, each.value());",
                "Runnable later = () -> kept = each.value(); later.run();",
                "Long box = sum > 0 ? each.value() : null; kept = box; sum++;",
                "Long box = null; for (int i = 0; i < 2; i++) { kept = box; box = each.value(); }",
                "Long box; sum += box = each.value(); kept = box;"
            })
    void aLoopThatLetsABoxOutIsNot(String body) throws IOException, ReflectiveOperationException {
        assertUnchangedByRewriting(LOOP.formatted(body), 0);
    }

    @ParameterizedTest
    @CsvSource({"INT16, 1", "UINT16, 1", "INT32, 1", "UINT32, 1", "UINT64, 1", "BYTE, 0", "FLOAT64, 0"})
    void everyKindOfNumberKeepsItsValue(String type, int rewritten) throws IOException, ReflectiveOperationException {
        assertUnchangedByRewriting("""
                public String apply(String input) {
                    var s = append(nil(%s), -1, 1 << 15, 1 << 31);
                    double sum = 0;
                    for (var each : s.range()) { sum = sum * 3 + each.value() + each.index(); }
                    return "" + sum;
                }
                """.formatted(type), rewritten);
    }

    private void assertUnchangedByRewriting(String members, int loops)
            throws IOException, ReflectiveOperationException {
        Compiled.main(folder, members).assertUnchangedByRewriting("range needs no boxes", loops);
    }
}
