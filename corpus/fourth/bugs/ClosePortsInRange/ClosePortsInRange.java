// Every low port should be closed, but deleting while ranging shifts the ports under the loop and 23 is skipped.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ClosePortsInRange {
    public static void main(String[] args) {
        LongSlice open = ints(21, 23, 8080, 9090);
        int i = 0;
        for (long port : open) {
            if (port < 1024) {
                open = appendAll(open.to(i), open.from(i + 1)); // want: StaleAppend
            } else {
                i++;
            }
        }
        println(open);
    }
}
