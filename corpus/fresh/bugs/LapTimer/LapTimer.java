// The best lap should be 58, but the expected count was given as a length and the zeros win.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LapTimer {
    static class Laps {
        private LongSlice times;

        Laps(int expected) {
            times = make(INT, expected); // want: MakeThenAppend
        }

        void finish(long seconds) {
            times = append(times, seconds); // want: MakeThenAppend
        }

        long best() {
            return Slices.min(times);
        }
    }

    public static void main(String[] args) {
        Laps laps = new Laps(2);
        laps.finish(61);
        laps.finish(58);
        println(laps.best());
    }
}
