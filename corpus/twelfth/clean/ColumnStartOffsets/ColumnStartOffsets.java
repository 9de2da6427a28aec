// The single zero from make is the first offset, and each later one builds on it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ColumnStartOffsets {
    static LongSlice offsets(GoSlice<String> headings) {
        LongSlice starts = make(INT, 1, len(headings) + 1);
        for (String h : headings) {
            starts = append(starts, starts.at(len(starts) - 1) + len(h));
        }
        return starts;
    }

    public static void main(String[] args) {
        println(offsets(strings("id", "title", "due")));
    }
}
