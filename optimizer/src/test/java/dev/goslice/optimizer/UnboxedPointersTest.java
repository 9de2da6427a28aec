package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A pointer gives and throws what it did, whatever it points to and whoever else reads it. */
class UnboxedPointersTest {
    private static final String PROGRAM = """
            static class Cell { long n = 7000; }
            @SuppressWarnings("unchecked")
            static Object use(Ptr<Long> p, Ptr<Object> any) {
                %s
            }
            @SuppressWarnings("unchecked")
            public String apply(String input) {
                List<Supplier<Ptr<?>>> pointers = List.of(
                        () -> ptr(5000L), () -> ptr(Long.MIN_VALUE), () -> ptr(-3000), () -> ptr("text"), () -> ptr(null),
                        () -> ptr(Long.valueOf("900")), () -> elementPtr(ints(4000), 0), () -> elementPtr(runes(4), 0),
                        () -> fieldPtr(new Cell(), "n"), () -> null);
                StringBuilder out = new StringBuilder();
                for (Supplier<Ptr<?>> maker : pointers) {
                    Ptr<?> p = maker.get();
                    try {
                        out.append(Fmt.sprintf("%%T %%[1]v", use((Ptr<Long>) p, (Ptr<Object>) p)));
                        out.append(Fmt.sprintf(" %%T %%[1]v %%v", p.get(), p.get() == p.get()));
                    } catch (RuntimeException thrown) {
                        out.append(thrown.getClass());
                    }
                    out.append('\\n');
                }
                return out.toString();
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | return p.get() + 1 > 0;",
                "0 | p.set(p.get() - 1); return p.get() < 0;",
                "0 | any.set(-77777); return (Integer) any.get() < 0;",
                "0 | any.set(1L << 40); any.set(\"text\"); return null;",
                "0 | any.set(1L << 40); return (Integer) any.get() < 0;",
                "0 | Ptr<Long> n = ptr(9000L); Runnable r = () -> n.set(n.get() * p.get()); r.run(); return n.get();",
                "0 | p.set(300L); return dev.goslice.sync.atomic.Atomic.addInt64(p, 2) == p.get();",
                "1 | Long box = 9000L; p.set(box); return box == p.get();",
                "1 | any.set(p == null ? (Object) \"\" : (Object) 5L); return null;"
            })
    void boxesAreLeftOutWhereNothingCanSeeThem(int boxes, String body)
            throws IOException, ReflectiveOperationException {
        Compiled.main(folder, PROGRAM.formatted(body)).assertUnchangedByRewriting();

        ClassNode main = new ClassNode();
        new ClassReader(Files.readAllBytes(folder.resolve("Main.class"))).accept(main, 0);
        long left = main.methods.stream()
                .filter(method -> method.name.contains("use"))
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(node -> node instanceof MethodInsnNode call && call.owner.matches("java/lang/(Long|Integer)"))
                .count();
        assertEquals(boxes, left);
    }
}
