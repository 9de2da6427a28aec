// The embedded type builds a new roomy list on every call, so each override extends its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CavingKitLists {
    static class Trip {
        GoSlice<String> kit() {
            return append(make(STRING, 0, 8), "helmet", "lamp");
        }
    }

    static class WetTrip extends Trip {
        String suit = "wetsuit";

        @Override
        GoSlice<String> kit() {
            return append(super.kit(), suit);
        }
    }

    public static void main(String[] args) {
        WetTrip t = new WetTrip();
        var mine = t.kit();
        t.suit = "drysuit";
        println(mine, t.kit());
    }
}
