// The pear should end up in the basket, but it is added to a copy of the struct.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BasketPassedByValue {
    static class Basket {
        GoSlice<String> items = nil(STRING);

        void put(String item) {
            Basket b = copyOf(this);
            b.items = append(b.items, item); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        Basket b = new Basket();
        b.items = strings("fig");
        b.put("pear"); // want: DiscardedAppend
        println(b.items);
    }
}
