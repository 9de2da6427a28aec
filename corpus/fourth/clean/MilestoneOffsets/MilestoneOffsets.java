// The one made element is the offset of the start, and each append builds on the one before.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MilestoneOffsets {
    static LongSlice offsets(LongSlice legs) {
        LongSlice at = make(INT, 1, len(legs) + 1);
        for (long leg : legs) {
            at = append(at, at.at(len(at) - 1) + leg);
        }
        return at;
    }

    public static void main(String[] args) {
        println(offsets(ints(4, 7, 2)));
    }
}
