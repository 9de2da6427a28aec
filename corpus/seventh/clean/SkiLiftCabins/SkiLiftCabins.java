// A full cabin is stored as it is, and the next one starts in a new array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SkiLiftCabins {
    static class Lift {
        GoSlice<String> cabin = nil(STRING);
        GoSlice<GoSlice<String>> gone = nil(sliceType(STRING));

        void depart() {
            gone = append(gone, cabin);
            cabin = make(STRING, 0, 2);
        }

        void board(String name) {
            if (len(cabin) == 2) {
                depart();
            }
            cabin = append(cabin, name);
        }
    }

    public static void main(String[] args) {
        Lift l = new Lift();
        for (String name : strings("al", "bo", "cy", "di", "ed")) {
            l.board(name);
        }
        println(l.gone, l.cabin);
    }
}
