// The loop's copy is changed to price a longer shift, and the rota is meant to stay as it is.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OvertimeEstimate {
    static class Shift {
        long hours;

        long pay() {
            return 10 * hours + 5 * Math.max(0, hours - 8);
        }
    }

    static long estimate(GoSlice<Shift> rota, long extra) {
        long total = 0;
        for (Shift s : rota) {
            s.hours += extra;
            total += s.pay();
        }
        return total;
    }

    public static void main(String[] args) {
        GoSlice<Shift> rota = make(struct(Shift.class), 2);
        rota.ref(0).hours = 8;
        rota.ref(1).hours = 5;
        println(estimate(rota, 2), rota.get(0).hours);
    }
}
