// Touching a key should move it to the end of the order, but the shortened slice is never stored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RecencyListEviction {
    static class Lru {
        private GoSlice<String> order = nil(STRING);
        private final int limit = 3;

        public void touch(String key) {
            int i = Slices.index(order, key);
            if (i >= 0) {
                Slices.delete(order, i, i + 1); // want: DiscardedAppend
            }
            order = append(order, key);
            evict();
        }

        private void evict() {
            while (len(order) > limit) {
                println("evict", order.get(0));
                order = order.from(1);
            }
        }
    }

    public static void main(String[] args) {
        Lru c = new Lru();
        for (String key : strings("a", "b", "c", "a")) {
            c.touch(key);
        }
        println(c.order);
    }
}
