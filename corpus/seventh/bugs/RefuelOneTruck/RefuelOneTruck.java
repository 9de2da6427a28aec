// The matching truck should be refuelled, but the loop fills the tank of a copy and reports success.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RefuelOneTruck {
    static class Truck {
        long id, fuel;
    }

    static class Fleet {
        GoSlice<Truck> trucks = make(struct(Truck.class), 2);

        boolean refuel(long id) {
            for (Truck t : trucks) {
                if (t.id == id) {
                    t.fuel = 100; // want: RangeCopyWrite
                    return true;
                }
            }
            return false;
        }
    }

    public static void main(String[] args) {
        Fleet f = new Fleet();
        f.trucks.ref(1).id = 7;
        boolean ok = f.refuel(7);
        println(ok, f.trucks.get(1).fuel);
    }
}
