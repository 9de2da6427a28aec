// The helper appends through a pointer to the slice, so the caller sees every factor.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PrimeFactorsOutParam {
    static void factor(long n, long from, Ptr<LongSlice> out) {
        for (long d = from; d <= n; d++) {
            if (n % d == 0) {
                out.set(append(out.get(), d));
                factor(n / d, d, out);
                return;
            }
        }
    }

    public static void main(String[] args) {
        Ptr<LongSlice> factors = ptr(nil(INT));
        factor(360, 2, factors);
        println(factors.get());
    }
}
