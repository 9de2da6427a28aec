// The loop's copy is rounded up only to work out the bill, and the calls themselves are meant to stay as they are.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BillableMinutes {
    static class Call {
        long minutes;
    }

    static long bill(GoSlice<Call> calls, long rate) {
        long total = 0;
        for (Call c : calls) {
            if (c.minutes < 3) {
                c.minutes = 3;
            }
            total += c.minutes * rate;
        }
        return total;
    }

    public static void main(String[] args) {
        GoSlice<Call> calls = make(struct(Call.class), 2);
        calls.ref(0).minutes = 1;
        calls.ref(1).minutes = 10;
        println(bill(calls, 2), calls.get(0).minutes);
    }
}
