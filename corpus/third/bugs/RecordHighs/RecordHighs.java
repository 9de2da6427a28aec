// The record highs should be shown beside the full series, but they are collected in place and the series is damaged.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RecordHighs {
    static LongSlice highs(LongSlice series) {
        if (len(series) == 0) {
            return series;
        }
        LongSlice out = series.to(1);
        for (int i = 1; i < len(series); i++) {
            if (series.at(i) > out.at(len(out) - 1)) {
                out = out.append(series.at(i)); // want: StaleAppend
            }
        }
        return out;
    }

    public static void main(String[] args) {
        LongSlice series = ints(12, 9, 15, 11, 18);
        LongSlice records = highs(series); // want: StaleAppend
        println(records, "of", series);
    }
}
