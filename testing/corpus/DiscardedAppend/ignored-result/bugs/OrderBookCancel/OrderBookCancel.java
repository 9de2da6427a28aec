// A cancelled order should leave the book, but on the sell side the shortened slice is ignored and a zero stays behind.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OrderBookCancel {
    static class Book {
        LongSlice bids = nil(INT);
        LongSlice asks = nil(INT);
        LongSlice trades = nil(INT);

        boolean handle(String action, long price) {
            if (price <= 0) {
                return false;
            }
            switch (action) {
                case "buy" -> {
                    if (len(asks) > 0 && asks.at(0) <= price) {
                        trades = append(trades, asks.at(0));
                        asks = asks.from(1);
                        return true;
                    }
                    bids = append(bids, price);
                }
                case "sell" -> {
                    asks = append(asks, price);
                    Slices.sort(asks);
                }
                case "cancel" -> {
                    long i = Slices.index(bids, price);
                    if (i >= 0) {
                        bids = Slices.delete(bids, i, i + 1);
                        return true;
                    }
                    i = Slices.index(asks, price);
                    if (i < 0) {
                        return false;
                    }
                    removeAt(asks, i); // want: DiscardedAppend
                }
            }
            return true;
        }
    }

    static LongSlice removeAt(LongSlice prices, long i) {
        return Slices.delete(prices, i, i + 1);
    }

    public static void main(String[] args) {
        Book b = new Book();
        GoSlice<String> actions = strings("sell", "sell", "sell", "buy", "buy", "cancel", "cancel");
        LongSlice prices = ints(52, 50, 55, 51, 40, 40, 52);
        for (int i = 0; i < len(actions); i++) {
            b.handle(actions.get(i), prices.at(i));
        }
        println(b.bids, b.asks, b.trades);
    }
}
