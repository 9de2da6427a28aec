// The appends are made for their effect: each replaces the sample just read, and the input is returned.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RectifySamples {
    static LongSlice rectify(LongSlice samples) {
        var out = samples.to(0);
        for (long v : samples) {
            if (v < 0) {
                out = out.append(-v);
            } else {
                out = out.append(v);
            }
        }
        return samples;
    }

    public static void main(String[] args) {
        println(rectify(ints(3, -4, 8, -9)));
    }
}
