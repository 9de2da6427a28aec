// The van is a copy taken from the map, and is put back after its stops have grown.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CourierStopLog {
    static class Van {
        long capacity;
        GoSlice<String> stops;

        Van(long capacity, GoSlice<String> stops) {
            this.capacity = capacity;
            this.stops = stops;
        }
    }

    static boolean visit(GoMap<String, Van> vans, String plate, String stop) {
        Van v = vans.get(plate);
        if (len(v.stops) >= v.capacity) {
            return false;
        }
        v.stops = append(v.stops, stop);
        vans.set(plate, v);
        return true;
    }

    public static void main(String[] args) {
        GoMap<String, Van> vans = makeMap(STRING, struct(Van.class));
        vans.set("k7", new Van(2, nil(STRING)));
        for (String stop : strings("leeds", "york", "hull")) {
            println(stop, visit(vans, "k7", stop));
        }
        println(vans.get("k7").stops);
    }
}
