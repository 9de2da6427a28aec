// The badge should be removed from the door, but the shortened slice is dropped and the list keeps its length.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RevokeBadge {
    static class Door {
        LongSlice badges = ints(101, 102, 103);

        void revoke(long badge) {
            int i = Slices.index(badges, badge);
            if (i >= 0) {
                Slices.delete(badges, i, i + 1); // want: DiscardedAppend
            }
        }
    }

    public static void main(String[] args) {
        Door d = new Door();
        d.revoke(102);
        println(len(d.badges), "badges");
    }
}
