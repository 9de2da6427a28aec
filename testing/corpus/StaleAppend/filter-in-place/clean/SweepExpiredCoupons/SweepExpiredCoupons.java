// The filter runs in place, and only the old slice's length is used afterwards.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SweepExpiredCoupons {
    static class Wallet {
        private LongSlice expiry = ints(3, 12, 5, 20);

        int sweep(long today) {
            LongSlice old = expiry;
            expiry = old.to(0);
            for (long day : old) {
                if (day >= today) {
                    expiry = append(expiry, day);
                }
            }
            return len(old) - len(expiry);
        }
    }

    public static void main(String[] args) {
        Wallet w = new Wallet();
        int removed = w.sweep(10);
        println(removed, w.expiry);
    }
}
