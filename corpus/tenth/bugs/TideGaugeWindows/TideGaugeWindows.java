// Each window of readings should be shown with its peak, but the peak replaces the reading that the next window needs.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TideGaugeWindows {
    static LongSlice withPeak(LongSlice window) {
        return append(window, Slices.max(window)); // want: StaleAppend
    }

    static void report(LongSlice heights, int span) {
        for (int end = 1; end <= len(heights); end++) {
            println(withPeak(heights.slice(Math.max(0, end - span), end))); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        report(ints(3, 5, 9, 4, 2), 3);
    }
}
