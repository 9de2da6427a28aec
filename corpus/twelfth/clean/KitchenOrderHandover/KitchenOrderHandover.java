// The queue is replaced by a new one when it is handed over, so later orders cannot reach the old array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KitchenOrderHandover {
    static class Counter {
        private GoSlice<String> orders = nil(STRING);

        void place(String dish) {
            orders = append(orders, dish);
        }

        GoSlice<String> handOver() {
            GoSlice<String> ready = orders;
            orders = make(STRING, 0, cap(ready));
            return ready;
        }
    }

    public static void main(String[] args) {
        Counter c = new Counter();
        c.place("soup");
        c.place("pie");
        GoSlice<String> first = c.handOver();
        c.place("tart");
        println(first, c.handOver());
    }
}
