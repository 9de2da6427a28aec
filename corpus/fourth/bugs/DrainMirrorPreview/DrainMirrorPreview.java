// A preview without one mirror should leave the live list alone, but the delete shifts the caller's elements.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DrainMirrorPreview {
    static GoSlice<String> except(GoSlice<String> mirrors, String name) {
        int i = Slices.index(mirrors, name);
        return i < 0 ? mirrors : Slices.delete(mirrors, i, i + 1); // want: StaleAppend
    }

    public static void main(String[] args) {
        var live = strings("oslo", "lima", "pune");
        println("preview", except(live, "oslo")); // want: StaleAppend
        println("live", live);
    }
}
