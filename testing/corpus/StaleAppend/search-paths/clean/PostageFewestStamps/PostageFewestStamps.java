// Every table entry is clipped when it is stored, so extending one for a larger amount always copies it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PostageFewestStamps {
    static LongSlice fewest(LongSlice stamps, int postage) {
        GoSlice<LongSlice> best = make(sliceType(INT), postage + 1);
        best.set(0, ints());
        for (int amount = 1; amount <= postage; amount++) {
            for (long s : stamps) {
                if (s > amount || best.get(amount - s).isNil()) {
                    continue;
                }
                if (best.get(amount).isNil() || len(best.get(amount - s)) + 1 < len(best.get(amount))) {
                    best.set(amount, Slices.clip(append(best.get(amount - s), s)));
                }
            }
        }
        return best.get(postage);
    }

    public static void main(String[] args) {
        println(fewest(ints(2, 5, 9), 31));
    }
}
