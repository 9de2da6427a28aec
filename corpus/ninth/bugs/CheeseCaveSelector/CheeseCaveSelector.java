// The selector should have one term per label, but it starts with as many empty terms.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CheeseCaveSelector {
    static GoSlice<String> terms(GoMap<String, String> labels) {
        GoSlice<String> out = make(STRING, len(labels)); // want: MakeThenAppend
        for (var e : labels) {
            out = append(out, e.getKey() + "=" + e.getValue()); // want: MakeThenAppend
        }
        Slices.sort(out);
        return out;
    }

    public static void main(String[] args) {
        GoMap<String, String> labels = makeMap(STRING, STRING);
        labels.set("milk", "ewe");
        labels.set("rind", "washed");
        Fmt.printf("%q\n", terms(labels));
    }
}
