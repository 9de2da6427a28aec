// The report should count the different ships and then list every sighting, but counting removes the repeats from the log.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LighthouseShipTally {
    static <T> GoSlice<T> distinct(GoSlice<T> items) {
        GoMap<T, Boolean> seen = makeMap(items.elementType(), BOOL);
        GoSlice<T> out = items.to(0);
        for (T item : items) {
            if (!seen.get(item)) {
                seen.set(item, true);
                out = out.append(item); // want: StaleAppend
            }
        }
        return out;
    }

    static void report(GoSlice<String> sightings) {
        println("ships", len(distinct(sightings))); // want: StaleAppend
        for (var each : sightings.range()) {
            println(each.index(), each.value());
        }
    }

    public static void main(String[] args) {
        report(strings("tern", "tern", "skua", "puffin"));
    }
}
