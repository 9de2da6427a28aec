// The first free locker should be claimed, but the owner is written to the loop's copy and it is handed out twice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ClaimFreeLocker {
    static class Locker {
        long number;
        String owner = "";
    }

    static long claim(GoSlice<Locker> lockers, String owner) {
        for (Locker l : lockers) {
            if (l.owner.isEmpty()) {
                l.owner = owner; // want: RangeCopyWrite
                return l.number;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        GoSlice<Locker> lockers = make(struct(Locker.class), 2);
        lockers.ref(1).number = 1;
        println(claim(lockers, "red"), claim(lockers, "blue"));
    }
}
