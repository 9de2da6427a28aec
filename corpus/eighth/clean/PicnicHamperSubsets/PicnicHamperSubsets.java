// Subsets grow in one shared array, but the best one so far is copied into an array of its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PicnicHamperSubsets {
    static class Search {
        LongSlice best = nil(INT);
        long weight;

        void pack(LongSlice items, LongSlice chosen, long weight, long limit) {
            if (weight > limit) {
                return;
            }
            if (weight > this.weight) {
                best = appendAll(best.to(0), chosen);
                this.weight = weight;
            }
            for (int i = 0; i < len(items); i++) {
                pack(items.from(i + 1), append(chosen, items.at(i)), weight + items.at(i), limit);
            }
        }
    }

    public static void main(String[] args) {
        Search s = new Search();
        s.pack(ints(9, 4, 7, 2, 12), make(INT, 0, 5), 0, 22);
        println(s.best, s.weight);
    }
}
