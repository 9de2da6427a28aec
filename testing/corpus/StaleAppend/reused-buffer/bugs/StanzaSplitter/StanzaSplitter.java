// Each stanza should keep its lines, but the buffer is rewound after being stored and the next stanza overwrites it.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class StanzaSplitter {
    static List<GoSlice<String>> stanzas(GoSlice<String> lines) {
        List<GoSlice<String>> out = new ArrayList<>();
        GoSlice<String> open = nil(STRING);
        for (String line : lines) {
            if (line.isEmpty()) {
                out.add(open); // want: StaleAppend
                open = open.to(0); // want: StaleAppend
                continue;
            }
            open = append(open, line); // want: StaleAppend
        }
        out.add(open);
        return out;
    }

    public static void main(String[] args) {
        for (var s : stanzas(strings("rain", "falls", "", "sun", "rises"))) {
            println(s);
        }
    }
}
