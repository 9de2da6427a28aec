// The single made zero is the starting distance that the running total builds on.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TowpathMilePosts {
    static LongSlice posts(LongSlice stretches) {
        LongSlice miles = make(INT, 1, len(stretches) + 1);
        for (var s : stretches.range()) {
            miles = miles.append(miles.at(s.index()) + s.value());
        }
        return miles;
    }

    public static void main(String[] args) {
        println(posts(ints(3, 5, 2)));
    }
}
