// The loop copies each struct, but the writes go through its pointer and its slice to shared data.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CurlingSheetCounters {
    static class Usage {
        long ends;
    }

    static class Sheet {
        @Pointer Usage used;
        LongSlice scores;

        Sheet(Usage used, LongSlice scores) {
            this.used = used;
            this.scores = scores;
        }
    }

    static void nextEnd(StructSlice<Sheet> sheets) {
        for (Sheet s : sheets) {
            s.used.ends++;
            s.scores.set(0, 0);
        }
    }

    public static void main(String[] args) {
        var sheets = sliceOf(struct(Sheet.class), new Sheet(new Usage(), ints(2, 5)), new Sheet(new Usage(), ints(1, 3)));
        nextEnd(sheets);
        for (Sheet s : sheets) {
            println(s.used.ends, s.scores);
        }
    }
}
