// Dividing 17 by 5 should leave 3 and 2, but pushing the quotient overwrites the dividend before the remainder is taken.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AbacusDivideStep {
    private LongSlice stack = nil(INT);

    void push(long v) {
        stack = append(stack, v); // want: StaleAppend
    }

    LongSlice take(int n) {
        int cut = len(stack) - n;
        LongSlice args = stack.from(cut);
        stack = stack.to(cut);
        return args;
    }

    void divMod() {
        LongSlice args = take(2);
        push(args.at(0) / args.at(1)); // want: StaleAppend
        push(args.at(0) % args.at(1));
    }

    public static void main(String[] args) {
        var a = new AbacusDivideStep();
        a.push(17);
        a.push(5);
        a.divMod();
        println(a.stack);
    }
}
