// A large order should include a sample, but it is appended after the order has taken its copy of the header.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LateFreeSample {
    record Order(long total, GoSlice<String> items) {}

    static Order checkout(String product, long total) {
        GoSlice<String> items = make(STRING, 0, 4);
        items = append(items, product);
        Order order = new Order(total, items);
        if (total >= 50) {
            items = append(items, "sample"); // want: DiscardedAppend
        }
        return order;
    }

    public static void main(String[] args) {
        Order o = checkout("teapot", 64);
        println(o.total(), o.items());
    }
}
