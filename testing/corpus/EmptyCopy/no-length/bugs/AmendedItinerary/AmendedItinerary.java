// The new itinerary should be the old one plus a stop, but the copy goes into a slice of length zero and only the stop remains.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AmendedItinerary {
    record Itinerary(GoSlice<String> stops) {
        Itinerary then(String stop) {
            var next = make(STRING, 0, len(stops) + 1);
            copy(next, stops); // want: EmptyCopy
            return new Itinerary(next.append(stop));
        }
    }

    public static void main(String[] args) {
        println(new Itinerary(strings("oslo", "bergen")).then("bodo").stops());
    }
}
