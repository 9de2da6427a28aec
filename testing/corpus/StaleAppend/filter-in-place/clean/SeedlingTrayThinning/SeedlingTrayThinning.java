// After filtering in place the old header is used only to clear the tail, and is then replaced.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.LongPredicate;

public class SeedlingTrayThinning {
    private LongSlice heights = ints(2, 9, 1, 7);

    void thin(LongPredicate keep) {
        LongSlice kept = heights.to(0);
        for (long h : heights) {
            if (keep.test(h)) {
                kept = append(kept, h);
            }
        }
        clear(heights.from(len(kept)));
        heights = kept;
    }

    public static void main(String[] args) {
        var t = new SeedlingTrayThinning();
        t.thin(h -> h > 4);
        println(t.heights);
    }
}
