// The customer at the front is read as a value, and the rotated queue is stored back through the pointer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BarberChairTurns {
    static String next(Ptr<GoSlice<String>> queue) {
        var old = queue.get();
        String first = old.get(0);
        queue.set(appendAll(old.to(0), old.from(1)));
        queue.set(append(queue.get(), first));
        return first;
    }

    public static void main(String[] args) {
        var queue = ptr(strings("Abe", "Lou", "Sal"));
        println(next(queue), next(queue));
        println(queue.get());
    }
}
