// Every factorisation of 12 should be recorded, but each leaf keeps a clipped view of the shared stack and not a copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FactorLists {
    private GoSlice<LongSlice> found = nil(sliceType(INT));

    class Search {
        private LongSlice stack = make(INT, 0, 8);

        void split(long n, long least) {
            if (n == 1) {
                found = append(found, Slices.clip(stack)); // want: StaleAppend
                return;
            }
            for (long f = least; f <= n; f++) {
                if (n % f != 0) {
                    continue;
                }
                stack = append(stack, f); // want: StaleAppend
                try {
                    split(n / f, f);
                } finally {
                    stack = stack.to(len(stack) - 1);
                }
            }
        }
    }

    public static void main(String[] args) {
        var lists = new FactorLists();
        lists.new Search().split(12, 2);
        println(lists.found);
    }
}
