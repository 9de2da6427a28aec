package dev.goslice.cli.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class LinesTest {
    @Property(seed = "1", tries = 500)
    void agreesWithSplittingAtEveryKindOfLineEnd(
            @ForAll @Chars({'a', '\t', '\r', '\n'}) @StringLength(max = 12) String text) {
        Lines lines = new Lines(text);
        List<String> expected = List.of(text.split("\r\n|\r|\n", -1));
        for (int line = 0; line < expected.size(); line++) {
            assertEquals(expected.get(line), text.substring(lines.start(line), lines.end(line)));
            assertEquals(lines.end(line), lines.offset(line, Integer.MAX_VALUE));
            for (int column = 0; column <= expected.get(line).length(); column++) {
                int offset = lines.offset(line, column);
                assertEquals(List.of(line, column), List.of(lines.line(offset), lines.column(offset)));
            }
        }
    }
}
