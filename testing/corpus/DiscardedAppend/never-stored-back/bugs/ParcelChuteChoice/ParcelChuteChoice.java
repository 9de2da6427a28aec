// Each parcel should go down one of two chutes, but the append extends a local copy of the chosen chute.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ParcelChuteChoice {
    public static void main(String[] args) {
        LongSlice light = nil(INT), heavy = nil(INT);
        for (long grams : ints(300, 4200, 950)) {
            LongSlice chute = grams > 2000 ? heavy : light;
            chute = Go.append(chute, grams); // want: DiscardedAppend
        }
        println(light, heavy);
    }
}
