// The trial basket is priced, and only its total is used after the real basket takes the same slot.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class QuoteThenOrder {
    static long total(LongSlice prices) {
        long sum = 0;
        for (long p : prices) {
            sum += p;
        }
        return sum;
    }

    static void order(LongSlice basket) {
        var express = basket.append(15);
        long quote = total(express);
        basket = basket.append(4);
        println("express", quote, "standard", total(basket), basket);
    }

    public static void main(String[] args) {
        order(make(INT, 0, 8).append(20, 30));
    }
}
