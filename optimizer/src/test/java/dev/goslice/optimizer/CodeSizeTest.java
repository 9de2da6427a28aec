package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** HotSpot compiles no method of more than 8,000 bytes, so the pass takes none past that. */
class CodeSizeTest {
    private static final int JIT_LIMIT = 8000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "field = append(field, i);",
                "s = append(s, i);",
                "s = s.to(i); kept = s;",
                "total += cap(fromString(input));",
                "total += cap(toRunes(input));",
                "total += cap(convert(input));",
                "if (i == 0) { total += cap(append(nil(INT), 1)); }"
            })
    void aMethodNearTheLimitStaysUnderItAndDoesTheSame(String statement)
            throws IOException, ReflectiveOperationException {
        boolean loops = statement.startsWith("s ") || statement.startsWith("field");
        String members = """
                private ByteSlice field = nil(BYTE);
                static ByteSlice kept;
                static long total;
                static ByteSlice convert(String x) { return fromString(x); }
                void run(String input, ByteSlice s, int i) { %s { %%s } kept = s; }
                public String apply(String input) { run(input, make(BYTE, 9), 0); return "" + total; }
                """.formatted(loops ? "for (; i < 2; i++)" : "");
        Compiled one = Compiled.main(folder.resolve("one"), members.formatted(statement));
        int bytes = sizeOfRun(Compiled.main(folder.resolve("two"), members.formatted(statement.repeat(2))))
                - sizeOfRun(one);
        long each = Long.parseLong(one.rewritten().call("Main", "abc"));
        for (int target : new int[] {3600, 7900}) {
            int count = target / bytes;
            Compiled many = Compiled.main(folder.resolve("many" + target), members.formatted(statement.repeat(count)));
            assertTrue(sizeOfRun(many) <= JIT_LIMIT);
            assertTrue(sizeOfRun(many.rewritten()) <= JIT_LIMIT, sizeOfRun(many) + " bytes");
            assertEquals("" + each * count, many.call("Main", "abc"));
        }
    }

    /** Each site takes its buffer on the first trip only, as it does in Go, and so must remember that it has. */
    @ParameterizedTest
    @ValueSource(strings = {"total += cap(append(nil(INT), 1));", "total += cap(push(nil(INT)));"})
    void sitesInALoopOfALargeMethodStillRemember(String statement) throws IOException, ReflectiveOperationException {
        int count = 300;
        Compiled main = Compiled.main(folder, """
                static long total;
                static LongSlice push(LongSlice s) { return append(s, 1); }
                void run() { for (int i = 0; i < 2; i++) { %s } }
                public String apply(String input) { run(); return "" + total; }
                """.formatted(statement.repeat(count)));
        assertTrue(sizeOfRun(main) > JIT_LIMIT / 2);
        assertTrue(sizeOfRun(main.rewritten()) <= JIT_LIMIT, sizeOfRun(main) + " bytes");
        assertEquals("" + count * (4 + 1), main.call("Main", ""));
    }

    private static int sizeOfRun(Compiled compiled) throws IOException {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(compiled.folder().resolve("Main.class"))).accept(type, 0);
        MethodNode run = type.methods.stream()
                .filter(method -> method.name.equals("run"))
                .findFirst()
                .orElseThrow();
        LabelNode end = new LabelNode();
        run.instructions.add(end);
        type.accept(new ClassWriter(0));
        return end.getLabel().getOffset();
    }
}
