// The order should collect its lines, but the method has a value receiver and extends a copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChandleryRopeOrder {
    static class Order {
        String boat = "";
        GoSlice<String> lines = nil(STRING);

        boolean add(String rope, long metres) {
            Order o = copyOf(this);
            if (metres <= 0) {
                return false;
            }
            o.lines = append(o.lines, rope + " x" + metres); // want: DiscardedAppend
            return true;
        }
    }

    public static void main(String[] args) {
        Order o = new Order();
        o.boat = "wren";
        println(o.add("hemp", 12), o.add("sisal", 0));
        println(o.boat, o.lines);
    }
}
