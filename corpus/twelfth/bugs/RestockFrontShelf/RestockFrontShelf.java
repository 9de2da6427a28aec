// The front shelves should be restocked, but their view was taken before a new shelf moved the stock.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RestockFrontShelf {
    public static void main(String[] args) {
        LongSlice stock = ints(0, 1, 8, 6);
        LongSlice front = stock.to(2);
        stock = stock.append(12); // want: StaleAlias
        for (int i = 0; i < len(front); i++) {
            front.set(i, front.at(i) + 10); // want: StaleAlias
        }
        println(stock);
    }
}
