package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** A call that has become a call site gives and throws what it did, whichever classes come to it. */
class ClassLookupsTest {
    private static final String PROGRAM = """
            record Fixed(long n) {}
            record Holder(Inner inner) {}
            static class Inner { long n = 1; LongSlice numbers = nil(INT); }
            static class Outer { Inner inner = new Inner(); Object any; }
            static class Child extends Inner { int more = 2; }
            static class Uncomparable { Object any = ints(1); }
            static Object use(Object a, Object b) {
                %s
            }
            public String apply(String input) {
                List<Supplier<Object>> values = List.of(
                        Inner::new, Child::new, Outer::new, Uncomparable::new, () -> new Fixed(3), () -> new Holder(new Inner()),
                        () -> LongArray.zero(2), () -> "text", () -> null);
                StringBuilder out = new StringBuilder();
                for (int i = 0; i < values.size(); i++) {
                    for (Supplier<Object> second : values) {
                        Object a = values.get((i + %d) %% values.size()).get();
                        Object b = second.get();
                        if (b instanceof Inner inner) {
                            inner.n = 9;
                            inner.numbers = append(inner.numbers, i);
                        }
                        try {
                            Object result = use(a, b);
                            out.append(Fmt.sprintf("%%T %%v %%v %%v", result, result, result == a, a));
                        } catch (RuntimeException thrown) {
                            out.append(thrown.toString().replaceAll("@\\\\w+", ""));
                        }
                        out.append('\\n');
                    }
                }
                return out.toString().replaceAll("0x\\\\w+", "");
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return copyOf(a);",
                "assign(a, b); return null;",
                "return equal(a, b);",
                "return zero(a == null ? null : a.getClass());"
            })
    void aStructOperationServesEveryClassAfterAnyFirstOne(String body)
            throws IOException, ReflectiveOperationException {
        for (int first = 0; first < 9; first += 2) {
            assertLinkedAndUnchanged(folder.resolve("first" + first), PROGRAM.formatted(body, first));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return make(struct(Inner.class), 1);",
                "return struct(String.class);",
                "return is(a, pointerTo(Inner.class));",
                "return as(a, interfaceType(Record.class, \"main.Record\"));",
                "return nil(funcType(Runnable.class));"
            })
    void aTypeOfConstantsIsMadeOnce(String body) throws IOException, ReflectiveOperationException {
        assertLinkedAndUnchanged(folder, PROGRAM.formatted(body, 0));
    }

    @Test
    void nilFieldsShareAHeaderThatNoAppendChanges() throws IOException, ReflectiveOperationException {
        Compiled main = Compiled.main(folder, """
                static class Log { GoSlice<String> lines = nil(STRING); ByteSlice text = nil(BYTE); }
                public String apply(String input) {
                    Log used = new Log();
                    for (int i = 0; i < 3; i++) {
                        used.lines = append(used.lines, "x");
                        used.text = append(used.text, i);
                    }
                    Log fresh = new Log();
                    return used.lines + " " + fresh.lines + fresh.text + fresh.text.isNil() + " " + (fresh.text == new Log().text);
                }
                """);
        assertEquals("[x x x] [][]true false", main.call("Main", ""));
        assertEquals("[x x x] [][]true true", main.rewritten().call("Main", ""));
    }

    private static void assertLinkedAndUnchanged(Path home, String members)
            throws IOException, ReflectiveOperationException {
        Compiled.main(home, members).assertUnchangedByRewriting();
        ClassNode main = new ClassNode();
        new ClassReader(Files.readAllBytes(home.resolve("Main.class"))).accept(main, 0);
        long sites = main.methods.stream()
                .filter(method -> method.name.equals("use"))
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(InvokeDynamicInsnNode.class::isInstance)
                .count();
        assertEquals(1, sites);
    }
}
