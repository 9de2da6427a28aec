// The longest rising chain should be 1 2 3 8 9, but a later chain that extends the same one replaces its 8 with 4.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class NestingDollChain {
    static LongSlice longest(LongSlice sizes) {
        GoSlice<LongSlice> chains = make(sliceType(INT), len(sizes));
        int best = 0;
        for (int i = 0; i < len(sizes); i++) {
            long size = sizes.at(i);
            LongSlice base = nil(INT);
            for (int j = 0; j < i; j++) {
                if (sizes.at(j) < size && len(chains.get(j)) > len(base)) {
                    base = chains.get(j);
                }
            }
            chains.set(i, append(base, size)); // want: StaleAppend
            if (len(chains.get(i)) > len(chains.get(best))) {
                best = i;
            }
        }
        return chains.get(best);
    }

    public static void main(String[] args) {
        println(longest(ints(1, 2, 3, 8, 4, 9)));
    }
}
