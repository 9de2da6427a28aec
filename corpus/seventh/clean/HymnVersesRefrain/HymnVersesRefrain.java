// The verses are cut with their capacity capped, so adding the refrain to one cannot reach the next.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HymnVersesRefrain {
    static GoSlice<GoSlice<String>> verses(GoSlice<String> lines, int size) {
        GoSlice<GoSlice<String>> out = nil(sliceType(STRING));
        while (size < len(lines)) {
            out = append(out, lines.slice(0, size, size));
            lines = lines.from(size);
        }
        return append(out, lines.slice(0, len(lines), len(lines)));
    }

    public static void main(String[] args) {
        for (GoSlice<String> verse : verses(strings("a", "b", "c", "d", "e"), 2)) {
            verse = append(verse, "refrain");
            println(verse);
        }
    }
}
