// The best choice is copied into a buffer of its own, so backtracking over the current one cannot change it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BestLoadSoFar {
    private LongSlice current = nil(INT), best = nil(INT);
    private long bestWeight;

    void pack(LongSlice crates, long weight, long limit) {
        if (weight > bestWeight) {
            bestWeight = weight;
            best = appendAll(best.to(0), current);
        }
        for (int i = 0; i < len(crates); i++) {
            if (weight + crates.at(i) <= limit) {
                int mark = len(current);
                current = append(current, crates.at(i));
                pack(crates.from(i + 1), weight + crates.at(i), limit);
                current = current.to(mark);
            }
        }
    }

    public static void main(String[] args) {
        var truck = new BestLoadSoFar();
        truck.pack(ints(7, 5, 4, 2), 0, 11);
        println(truck.best, truck.bestWeight);
    }
}
