// The loop's copy is raised to the minimum only to work out the total.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MinimumFareTotal {
    static class Trip {
        long fare;
    }

    static long total(GoSlice<Trip> trips, long minimum) {
        long sum = 0;
        for (Trip t : trips) {
            if (t.fare < minimum) {
                t.fare = minimum;
            }
            sum += t.fare;
        }
        return sum;
    }

    public static void main(String[] args) {
        GoSlice<Trip> trips = make(struct(Trip.class), 2);
        trips.ref(0).fare = 9;
        println(total(trips, 4), trips.get(1).fare);
    }
}
