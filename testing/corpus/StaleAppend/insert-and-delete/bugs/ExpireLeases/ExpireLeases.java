// All leases below 10 should be dropped, but deleting while ranging skips the one that follows a deleted lease.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ExpireLeases {
    private LongSlice leases = ints(3, 5, 40, 50);

    void expire(long now) {
        int i = 0;
        for (long until : leases) {
            if (until < now) {
                leases = leases.to(i).appendAll(leases.from(i + 1)); // want: StaleAppend
            }
            i++;
        }
    }

    public static void main(String[] args) {
        var table = new ExpireLeases();
        table.expire(10);
        println(table.leases);
    }
}
