// The weekend tariff should halve the toll, but its last filter is replaced by the surcharge of the rush-hour tariff.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.LongUnaryOperator;

public class TollFilterChain {
    static LongUnaryOperator chain(GoSlice<LongUnaryOperator> shared, LongUnaryOperator last) {
        GoSlice<LongUnaryOperator> all = shared.append(last); // want: StaleAppend
        return toll -> {
            for (LongUnaryOperator f : all) {
                toll = f.applyAsLong(toll);
            }
            return toll;
        };
    }

    public static void main(String[] args) {
        GoSlice<LongUnaryOperator> shared = make(funcType(LongUnaryOperator.class), 0, 4);
        shared = shared.append(t -> t + 2);
        LongUnaryOperator weekend = chain(shared, t -> t / 2);
        LongUnaryOperator rush = chain(shared, t -> t * 3); // want: StaleAppend
        println(weekend.applyAsLong(10), rush.applyAsLong(10));
    }
}
