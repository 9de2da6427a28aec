// The caller's list should grow, but the helper repoints its own pointer instead of writing through it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AllotmentWaitingListAgain {
    static void join(Ptr<GoSlice<String>> list, String name) {
        if (Slices.contains(list.get(), name)) {
            return;
        }
        var longer = append(list.get(), name); // want: DiscardedAppend
        list = ptr(longer); // want: DiscardedAppend
    }

    public static void main(String[] args) {
        Ptr<GoSlice<String>> waiting = ptr(strings("Okafor"));
        join(waiting, "Lindqvist");
        println(waiting.get());
    }
}
