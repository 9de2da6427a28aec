// There should be one list of rooms per floor, but the outer slice is made with a length and the lists land after two empty ones.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FloorRoomLists {
    static GoSlice<LongSlice> rooms(int floors) {
        GoSlice<LongSlice> plan = make(sliceType(INT), floors); // want: MakeThenAppend
        int floor = 1;
        while (floor <= floors) {
            plan = plan.append(ints(100L * floor + 1, 100L * floor + 2)); // want: MakeThenAppend
            floor++;
        }
        return plan;
    }

    public static void main(String[] args) {
        println(rooms(2));
    }
}
