// The bill should list the surcharge, but it is appended after the bill took its copy of the header.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LateSurcharge {
    record Bill(LongSlice charges) {}

    static Bill issue(long rent, boolean late) {
        LongSlice charges = ints(rent);
        Bill bill = new Bill(charges);
        if (late) {
            charges = append(charges, 25); // want: DiscardedAppend
        }
        return bill;
    }

    public static void main(String[] args) {
        println(issue(600, true).charges());
    }
}
