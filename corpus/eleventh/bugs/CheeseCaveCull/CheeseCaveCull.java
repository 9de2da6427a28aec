// Wheels past their age should leave the rack, but the shortened slice is dropped and the rack keeps its length.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CheeseCaveCull {
    static class Cave {
        LongSlice months = ints(6, 30, 12, 36);

        static boolean tooOld(long age) {
            return age > 24;
        }

        int cull() {
            Slices.deleteFunc(months, Cave::tooOld); // want: DiscardedAppend
            return len(months);
        }
    }

    public static void main(String[] args) {
        println(new Cave().cull(), "wheels left");
    }
}
