// The key is read before its slot is closed up, and the shortened order is stored back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RecencyListTouch {
    static class Lru {
        GoSlice<String> order = nil(STRING);
        GoSlice<String> evicted = nil(STRING);

        private String removeAt(long i) {
            String key = order.get(i);
            order = appendAll(order.to(i), order.from(i + 1));
            return key;
        }

        public void touch(String key) {
            for (var each : order.range()) {
                if (each.value().equals(key)) {
                    removeAt(each.index());
                    break;
                }
            }
            if (len(order) == 3) {
                evicted = append(evicted, removeAt(0));
            }
            order = append(order, key);
        }
    }

    public static void main(String[] args) {
        Lru c = new Lru();
        for (String key : strings("a", "b", "c", "a", "d", "c", "e")) {
            c.touch(key);
        }
        println(c.order, c.evicted);
    }
}
