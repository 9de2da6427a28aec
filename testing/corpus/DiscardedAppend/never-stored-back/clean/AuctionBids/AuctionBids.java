// The grown slice is stored back on every way out, including the early return.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AuctionBids {
    static final GoMap<String, LongSlice> bids = makeMap(STRING, sliceType(INT));

    static void bid(String lot, long amount) {
        LongSlice history = bids.get(lot);
        try {
            if (!bids.has(lot)) {
                history = make(INT, 0, 4);
            } else if (amount <= history.at(len(history) - 1)) {
                return;
            }
            history = append(history, amount);
        } finally {
            bids.set(lot, history);
        }
    }

    public static void main(String[] args) {
        bid("vase", 19);
        bid("vase", 12);
        bid("vase", 21);
        println(bids.get("vase"));
    }
}
