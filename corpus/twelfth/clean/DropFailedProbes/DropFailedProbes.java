// The loop rereads the length and stays on the same index after a delete, so no element is skipped.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DropFailedProbes {
    public static void main(String[] args) {
        LongSlice millis = ints(12, -1, -1, 30, -1, 8);
        int i = 0;
        while (i < len(millis)) {
            if (millis.at(i) < 0) {
                millis = Go.appendAll(millis.to(i), millis.from(i + 1));
            } else {
                i++;
            }
        }
        println(millis);
    }
}
