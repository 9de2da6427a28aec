// The lowest yield should be that of a real tap, but the constructor's length leaves zeros in front.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MapleTapYields {
    static class Grove {
        LongSlice litres;

        Grove(int taps) {
            litres = make(INT, taps); // want: MakeThenAppend
        }

        void collect(long amount) {
            litres = append(litres, amount); // want: MakeThenAppend
        }
    }

    public static void main(String[] args) {
        LongSlice yields = ints(12, 9, 15);
        Grove g = new Grove(len(yields));
        yields.forEach(g::collect);
        println("lowest", Slices.min(g.litres));
    }
}
