// The one zero from make is the reading at the start, on which the later readings build.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OdometerAtStops {
    static LongSlice readings(LongSlice legs) {
        LongSlice km = Go.make(INT, 1, len(legs) + 1);
        for (int i = 0; i < len(legs); i++) {
            km = Go.append(km, km.at(i) + legs.at(i));
        }
        return km;
    }

    public static void main(String[] args) {
        println(readings(ints(12, 30, 7)));
    }
}
