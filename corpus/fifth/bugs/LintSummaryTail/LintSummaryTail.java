// The summary should end with the count of hidden findings, but that line is added after the result was stored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LintSummaryTail {
    static class Summary {
        GoSlice<String> lines = nil(STRING);
        boolean clean;
    }

    static Summary summarise(LongSlice widths, long limit) {
        Summary result = new Summary();
        GoSlice<String> lines = nil(STRING);
        long hidden = 0;
        for (var each : widths.range()) {
            long i = each.index();
            long width = each.value();
            if (width <= 80) {
                continue;
            }
            if (len(lines) == limit) {
                hidden++;
                continue;
            }
            lines = append(lines, "line " + Long.toString(i + 1));
        }
        result.lines = lines;
        result.clean = len(lines) == 0;
        if (hidden > 0) {
            lines = append(lines, Long.toString(hidden) + " more"); // want: DiscardedAppend
        }
        return result;
    }

    public static void main(String[] args) {
        Summary s = summarise(ints(90, 10, 95, 120, 81), 2);
        println(s.clean, s.lines);
    }
}
