// The scan should join the parcel's trail, but the parcel is a copy taken from the map and never put back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ParcelScanTrail {
    static class Parcel {
        long weight;
        GoSlice<String> trail;

        Parcel(long weight, GoSlice<String> trail) {
            this.weight = weight;
            this.trail = trail;
        }
    }

    static boolean scan(GoMap<String, Parcel> parcels, String code, String depot) {
        Parcel p = parcels.get(code);
        if (p.weight == 0) {
            return false;
        }
        p.trail = append(p.trail, depot); // want: DiscardedAppend
        return true;
    }

    public static void main(String[] args) {
        GoMap<String, Parcel> parcels = makeMap(STRING, struct(Parcel.class));
        parcels.set("k7", new Parcel(3, strings("leeds")));
        println(scan(parcels, "k7", "york"));
        println(parcels.get("k7").trail);
    }
}
