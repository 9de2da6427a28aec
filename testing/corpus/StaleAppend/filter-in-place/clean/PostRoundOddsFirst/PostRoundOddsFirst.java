// Odd houses are kept in place and even ones set aside in another array, then the two are joined back into the field.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PostRoundOddsFirst {
    static class Round {
        LongSlice houses = ints(2, 3, 8, 11, 14, 15);
        LongSlice aside = nil(INT);

        int oddsFirst() {
            LongSlice odd = houses.to(0);
            aside = aside.to(0);
            for (long h : houses) {
                if (h % 2 == 1) {
                    odd = append(odd, h);
                } else {
                    aside = append(aside, h);
                }
            }
            houses = appendAll(odd, aside);
            return len(odd);
        }
    }

    public static void main(String[] args) {
        Round r = new Round();
        int turn = r.oddsFirst();
        println(r.houses.to(turn), r.houses.from(turn));
    }
}
