// The first level should be reset after a product is added, but the reset goes through a header taken before the move.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StockLevels {
    static LongSlice levels = ints(5, 8);

    static void addProduct(long level) {
        levels = append(levels, level); // want: StaleAlias
    }

    static void replaceFirst(long level) {
        LongSlice known = levels;
        addProduct(level); // want: StaleAlias
        known.set(0, 0); // want: StaleAlias
    }

    public static void main(String[] args) {
        replaceFirst(12);
        println(levels);
    }
}
