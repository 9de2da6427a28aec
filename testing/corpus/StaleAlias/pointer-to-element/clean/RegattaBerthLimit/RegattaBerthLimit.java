// The append is refused once capacity is reached, so pointers to earlier berths never go stale.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RegattaBerthLimit {
    static class Berth {
        long fee;
    }

    private StructSlice<Berth> berths = make(struct(Berth.class), 0, 2);

    Berth moor() {
        if (len(berths) == cap(berths)) {
            return null;
        }
        berths = append(berths, new Berth());
        return berths.ref(len(berths) - 1);
    }

    public static void main(String[] args) {
        var m = new RegattaBerthLimit();
        Berth first = m.moor(), second = m.moor();
        boolean full = m.moor() == null;
        first.fee = 30;
        second.fee = 45;
        println(m.berths, full);
    }
}
