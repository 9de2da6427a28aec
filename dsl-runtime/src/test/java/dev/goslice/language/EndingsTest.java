package dev.goslice.language;

import static dev.goslice.Go.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.goslice.*;
import dev.goslice.language.Declared.Color;
import dev.goslice.language.Declared.Point;
import dev.goslice.replay.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** The twin of testing/oracle/language/endings.go. Each ending is a process. */
class EndingsTest {
    private record Ending(int status, GoString output) {}

    @Test
    void programsEndAsInGo() throws Exception {
        List<List<String>> rows = Recording.rows("language/endings.tsv.gz");
        assertEquals(11, rows.size());
        for (List<String> row : rows) {
            Ending ending = launch(row.get(0));
            GoString headline = Strings.split(ending.output, "\n\ngoroutine ").get(0);
            assertEquals(
                    row,
                    List.of(
                            row.get(0),
                            "" + ending.status,
                            Fmt.sprintf("%+q", headline).toString()));
        }
    }

    @Test
    void aPanicInAStaticInitializerIsStillAPanic() throws Exception {
        Ending ending = launch("initializer");
        assertEquals(2, ending.status);
        assertTrue(ending.output.toString().contains("panic: runtime error: index out of range [0] with length 0\n"));
    }

    @Test
    void theStackIsAsDeepAsGos() throws Exception {
        assertEquals(new Ending(0, string("1000000\ndeferred\n")), launch("deep"));
    }

    private static Ending launch(String name) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Main.class.getName(), name)
                .redirectErrorStream(true)
                .start();
        GoString output = GoString.copyOf(process.getInputStream().readAllBytes());
        return new Ending(process.waitFor(), output);
    }

    static final class Broken {
        static final long FIRST = ints().at(0);
    }

    static final class Main {
        private static Point nothing;

        public static void main(String[] args) {
            run(args, () -> {
                Defer defer = new Defer();
                try {
                    defer.add(() -> println("deferred"));
                    end(args[0], defer);
                } catch (Throwable t) {
                    defer.caught(t);
                } finally {
                    defer.run();
                }
            });
        }

        private static void end(String name, Defer defer) {
            switch (name) {
                case "return" -> new Thread(LockSupport::park).start();
                case "print" -> print();
                case "string" -> throw panic("two\nlines");
                case "error" -> throw panic(Errors.newError("broken"));
                case "stringer" -> throw panic(new Color(1));
                case "named" -> {
                    defer.add(() -> panic(box(Declared.WORD, string("w"))));
                    throw panic(box(Declared.LEVEL, 200));
                }
                case "float" -> throw panic(1.5);
                case "nil" -> nothing.x++;
                case "twice" -> {
                    defer.add(() -> panic(2));
                    throw panic(1);
                }
                case "recovered" -> {
                    defer.add(() -> panic(as(recover(), INT) + 1));
                    throw panic(1);
                }
                case "again" -> {
                    defer.add(() -> panic(recover()));
                    throw panic("same");
                }
                case "initializer" -> println(Broken.FIRST);
                case "deep" -> println(depth(1_000_000));
                default -> throw new IllegalArgumentException(name);
            }
        }

        private static void print() {
            Builtin.print(1, "a", true, 'x', rawString("\377\n"));
            Object word = box(Declared.WORD, string("w"));
            Builtin.println(
                    -1, box(UINT64, -1), box(UINT8, 200), new Color(1), word, box(ptrType(INT), null), nil(INT), null);
            Builtin.println(0.0, 1.5, 1e6, 123456789.0, 1e-7, 1e100, 0.1f, 1 / 0.0, -1 / 0.0, Double.NaN);
        }

        private static long depth(long n) {
            return n == 0 ? 0 : 1 + depth(n - 1);
        }
    }
}
