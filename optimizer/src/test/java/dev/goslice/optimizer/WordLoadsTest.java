package dev.goslice.optimizer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bytes that are read as one word give the same number, and the same panic, as when they are read one by one. */
class WordLoadsTest {
    private static final String DECISION = "bytes are read as one word";

    /** Runs each of the cases, a line each, at every index in and around the bytes. */
    private static final String PROGRAM = """
            interface Case { Object read(ByteSlice b, GoString s, int i, long j); }
            final ByteSlice field = bytes(1, 0x82, 0xF3, 0x94, 0xA5, 0xB6, 0x77, 0xC8, 0xD9, 0xEA, 0xFB, 12, 13).slice(1, 11);
            volatile int at = 1;
            ByteSlice next() { return field.from(at++ & 1); }
            public String apply(String input) {
                StringBuilder out = new StringBuilder();
                for (Case each : new Case[] {
                    %s
                }) {
                    for (long j : new long[] {-8, -3, -1, 0, 1, 2, 3, 5, 6, 7, 9, 10, 1L << 32, (1L << 31) - 3, Long.MAX_VALUE - 2, Long.MIN_VALUE}) {
                        try {
                            out.append(each.read(field, string(field).from(0), (int) j, j));
                        } catch (GoPanic panic) {
                            out.append(panic.getMessage());
                        }
                        out.append('\\n');
                    }
                }
                return out.toString();
            }
            """;

    @TempDir
    Path folder;

    @Test
    void everyOrderOfReadsMakesOneLoad() throws IOException, ReflectiveOperationException {
        Random random = new Random(1);
        List<String> words = Stream.generate(() -> word(random)).limit(150).toList();
        String output = program(words).assertUnchangedByRewriting(DECISION, words.size());
        assertTrue(output.contains("index out of range [10] with length 10") && output.contains("[-1]"));
    }

    private static String word(Random random) {
        int count = random.nextBoolean() ? Integer.BYTES : Long.BYTES;
        boolean bigEndian = random.nextBoolean();
        boolean wide = count == Long.BYTES || random.nextBoolean();
        String bytes = pick(random, "b", "s", "this.field");
        String base = pick(random, "", "i + ", "j + ", "(long) i + ", "i * 2 + ", "at + ");
        String join = pick(random, " | ", " + ", " ^ ");
        int start = random.nextInt(3);
        List<String> terms = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int place = bigEndian ? count - 1 - i : i;
            String cast = wide && (place >= 3 || random.nextBoolean()) ? "(long) " : "";
            String index = (base + (start + i)).replace(" + 0", "").replace("i * 2", "(i << 1)");
            String read = cast + bytes + ".at(" + index + ")";
            terms.add(place == 0 ? read : "(" + read + " << " + place * Byte.SIZE + ")");
        }
        Collections.shuffle(terms, random);
        return String.join(join, terms);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "b.at(i) | b.at(i + 1) << 8 | b.at(i + 2) << 16",
                "b.at(i) | b.at(i + 1) << 8 | b.at(i + 2) << 16 | b.at(i + 4) << 24",
                "b.at(i) | b.at(i + 1) << 8 | b.at(i + 1) << 8 | b.at(i + 3) << 24",
                "b.at(i) | b.at(i + 2) << 8 | b.at(i + 1) << 16 | b.at(i + 3) << 24",
                "b.at(i) | b.at(i + 1) << 8 | b.at(i + 2) << 16 | b.at(j + 3) << 24",
                "b.at(i) | b.at(i + 1) << 8 | b.at(i + 2) << 16 | s.at(i + 3) << 24",
                "b.at(i) | b.at(i + 1) << 8 | b.at(i + 2) << 16 | b.at(i + 3) << 25",
                "b.at(i) | b.at(i + 1) << 8 | b.at(i + 2) << 16 | b.at(i + 3) << 56",
                "(long) b.at(i) | b.at(i + 1) << 8 | b.at(i + 2) << 16 | b.at(i + 3) << 24",
                "b.at(i++) | b.at(i + 1) << 8 | b.at(i + 2) << 16 | b.at(i + 3) << 24",
                "b.at(i) | b.at(++i + 1) << 8 | b.at(i + 2) << 16 | b.at(i + 3) << 24",
                "b.at(0) | (i = b.at(1)) << 8 | b.at(2) << 16 | b.at(3) << 24",
                "b.at(0) | (b = b.from(1)).at(1) << 8 | b.at(2) << 16 | b.at(3) << 24",
                "next().at(0) | next().at(1) << 8 | next().at(2) << 16 | next().at(3) << 24",
                "b.at(0) | (i > 0 ? b.at(1) : 0) << 8 | b.at(2) << 16 | b.at(3) << 24"
            })
    void whatOnlyLooksLikeAWordIsLeftAlone(String expression) throws IOException, ReflectiveOperationException {
        program(List.of(expression)).assertUnchangedByRewriting(DECISION, 0);
    }

    private Compiled program(List<String> expressions) throws IOException {
        return Compiled.main(
                folder,
                PROGRAM.formatted(expressions.stream()
                        .map(expression -> "(b, s, i, j) -> " + expression)
                        .collect(Collectors.joining(",\n"))));
    }
}
