// The weight should be entered in the bird's book, but the method has a value receiver and extends a copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FalconryWeightBook {
    static class Falcon {
        LongSlice weights = nil(INT);

        void weigh(long grams) {
            Falcon f = copyOf(this);
            f.weights = f.weights.append(grams); // want: DiscardedAppend
            println("weighed", grams);
        }
    }

    public static void main(String[] args) {
        Falcon saker = new Falcon();
        saker.weigh(940);
        saker.weigh(925);
        println(saker.weights);
    }
}
