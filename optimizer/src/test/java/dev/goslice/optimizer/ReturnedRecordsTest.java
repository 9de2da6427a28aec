package dev.goslice.optimizer;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A method whose results are put in their record in one place does all that it did, in the same order. */
class ReturnedRecordsTest {
    private static final String DECISION = "the results are put in their record in one place";
    private static final String PROGRAM = """
            static final StringBuilder log = new StringBuilder();
            static <T> T seen(T value) { log.append(value).append(' '); return value; }
            record Parts(long n, ByteSlice rest, boolean ok) {
                static { seen("initialized"); }
                Parts(long n) { this(n, seen(nil(BYTE)), false); }
            }
            record Checked(int n) { Checked { seen(new Throwable().getStackTrace()[1].getLineNumber()); } }
            static Object parse(ByteSlice p, int n) {
                %s
            }
            public String apply(String input) {
                for (int n = 0; n < 5; n++) {
                    try {
                        seen(parse(bytes(7, 8, 9), n));
                    } catch (GoPanic panic) {
                        seen(panic.getMessage());
                    }
                }
                return log.toString();
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return new Parts(seen(n), p.from(n), true);",
                "if (n > 1) { return new Parts(p.at(n), p, false); } return new Parts(seen(n), p, true);",
                "for (double d = 0; d < n; d++) { if (d > 1) { return new Parts(1, p, n > 2); } } return new Parts(2, p, false);",
                "return new Parts(n > 1 ? 1 : 2, n > 2 ? p.to(n) : new Parts(0, n > 0 ? p : null, true).rest(), n % 2 == 0);",
                "if (n == 0) { return new Parts(0, p.to(1), true); } if (n == 1) { return new Parts(n); } return \"none\";",
                "return new Parts(switch (n) { case 0 -> 4; case 1 -> p.at(1); default -> 5; }, p.to(n), true);",
                "while (len(p) > n) { p = p.from(1); if (n == 1) { return new Result<>(p, null); } } return new Result<>(n, null);"
            })
    void isRewritten(String body) throws IOException, ReflectiveOperationException {
        Compiled.main(folder, PROGRAM.formatted(body)).assertUnchangedByRewriting(DECISION, 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return new Parts(len(p), p, true);",
                "if (n > len(p)) { return new Checked(1); }\n return new Checked(2);",
                "if (n > len(p)) { return new StringBuilder(1); } return new StringBuilder(2);",
                "try { return new Parts(p.at(n), p.to(1), true); } catch (GoPanic e) { return new Parts(0, p, false); }"
            })
    void isLeftAlone(String body) throws IOException, ReflectiveOperationException {
        Compiled.main(folder, PROGRAM.formatted(body)).assertUnchangedByRewriting(DECISION, 0);
    }
}
