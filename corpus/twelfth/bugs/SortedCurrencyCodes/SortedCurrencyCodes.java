// The sorted keys of the map were intended, but as many blank codes come first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SortedCurrencyCodes {
    static GoSlice<String> codes(GoMap<String, Long> rates) {
        GoSlice<String> keys = make(STRING, len(rates)); // want: MakeThenAppend
        for (var e : rates) {
            keys = append(keys, e.getKey()); // want: MakeThenAppend
        }
        Slices.sort(keys);
        return keys;
    }

    public static void main(String[] args) {
        GoMap<String, Long> rates = makeMap(STRING, INT);
        rates.set("nok", 9);
        rates.set("chf", 112);
        Fmt.printf("%q\n", codes(rates));
    }
}
