// The elements are interfaces holding pointers, so the method called in the loop changes the real clocks.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ClockTowerWinding {
    interface Winder {
        void wind(long n);
    }

    static class Clock implements Winder {
        LongSlice turns = nil(INT);

        public void wind(long n) {
            turns = append(turns, n);
        }
    }

    public static void main(String[] args) {
        Clock north = new Clock(), south = new Clock();
        for (Winder w : sliceOf(interfaceType(Winder.class), north, south, north)) {
            w.wind(40);
        }
        println(north.turns, south.turns);
    }
}
