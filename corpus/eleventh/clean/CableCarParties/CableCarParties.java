// A party with anyone too heavy is rolled back to the mark, and nothing keeps the abandoned entries.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CableCarParties {
    static LongSlice board(GoSlice<LongSlice> parties) {
        LongSlice cabin = nil(INT);
        parties:
        for (LongSlice party : parties) {
            LongSlice mark = cabin;
            for (long kilos : party) {
                if (kilos > 120) {
                    cabin = mark;
                    continue parties;
                }
                cabin = Go.append(cabin, kilos);
            }
        }
        return cabin;
    }

    public static void main(String[] args) {
        println(board(sliceOf(sliceType(INT), ints(70, 55, 30), ints(80, 140), ints(65))));
    }
}
