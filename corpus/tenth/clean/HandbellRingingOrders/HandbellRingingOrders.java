// Backtracking deletes a bell from the field and inserts it again at the same place before trying the next.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HandbellRingingOrders {
    static class Ringers {
        LongSlice waiting = ints(1, 2, 3);
        LongSlice order = nil(INT);

        void ring() {
            if (len(waiting) == 0) {
                println(order);
                return;
            }
            for (int i = 0; i < len(waiting); i++) {
                long bell = waiting.at(i);
                waiting = Slices.delete(waiting, i, i + 1);
                order = append(order, bell);
                ring();
                order = order.to(len(order) - 1);
                waiting = Slices.insert(waiting, i, bell);
            }
        }
    }

    public static void main(String[] args) {
        Ringers r = new Ringers();
        r.ring();
        println("waiting", r.waiting);
    }
}
