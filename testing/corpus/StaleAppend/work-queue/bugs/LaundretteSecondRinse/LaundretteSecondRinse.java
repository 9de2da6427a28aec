// Loads queued during a round should wait for the next one, but they overwrite loads of the round in progress.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.function.Consumer;

public class LaundretteSecondRinse {
    private GoSlice<String> waiting = strings("duvet", "shirts", "towels");

    void round(Consumer<String> wash) {
        GoSlice<String> loads = waiting;
        waiting = waiting.to(0); // want: StaleAppend
        for (String load : loads) {
            wash.accept(load); // want: StaleAppend
        }
    }

    void wash(String load) {
        println("washing", load);
        if (load.equals("duvet")) {
            waiting = append(waiting, "rinse", "spin"); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        var l = new LaundretteSecondRinse();
        l.round(l::wash); // want: StaleAppend
    }
}
