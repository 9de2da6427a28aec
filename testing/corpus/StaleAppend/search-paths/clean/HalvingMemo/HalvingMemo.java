// A memoised chain is extended through a helper that copies it first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HalvingMemo {
    static final GoMap<Long, LongSlice> memo = makeMap(INT, sliceType(INT));

    static LongSlice plus(LongSlice chain, long v) {
        LongSlice longer = make(INT, len(chain) + 1);
        copy(longer, chain);
        longer.set(len(chain), v);
        return longer;
    }

    static LongSlice chain(long n) {
        if (n > 0 && !memo.has(n)) {
            memo.set(n, plus(chain(n / 2), n));
        }
        return memo.get(n);
    }

    public static void main(String[] args) {
        println(chain(8), chain(9), chain(4));
    }
}
