// The alerts taken for delivery should stay as they were, but a new alert overwrites the first of them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TakenAlertsRefill {
    static GoSlice<String> pending = nil(STRING);

    static void raise(String alert) {
        pending = append(pending, alert); // want: StaleAppend
    }

    static GoSlice<String> take() {
        GoSlice<String> taken = pending;
        pending = pending.to(0);
        return taken;
    }

    public static void main(String[] args) {
        raise("disk");
        raise("fan");
        GoSlice<String> due = take();
        raise("power"); // want: StaleAppend
        println("deliver", due, "later", pending);
    }
}
