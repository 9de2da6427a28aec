// The late guests should join the list, but every append made by the callback is lost.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MergeGuestLists {
    public static void main(String[] args) {
        GoSlice<String> guests = strings("ann", "bob");
        GoSlice<String> late = strings("cy", "di");
        late.forEach(guests::append); // want: DiscardedAppend
        println(guests);
    }
}
