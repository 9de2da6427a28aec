// The loop reads the current slice by index and stays at the same place after each delete.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RetireOldBuilds {
    public static void main(String[] args) {
        LongSlice ages = ints(40, 35, 2, 90, 7);
        int i = 0;
        while (i < len(ages)) {
            if (ages.at(i) > 30) {
                ages = appendAll(ages.to(i), ages.from(i + 1));
            } else {
                i++;
            }
        }
        println(ages);
    }
}
