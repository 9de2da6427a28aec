// The first free room should be marked as taken, but the mark goes on the loop's copy and it is handed out twice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReserveFirstRoom {
    static class Room {
        long number;
        boolean taken;
    }

    static long reserve(GoSlice<Room> rooms) {
        for (Room r : rooms) {
            if (!r.taken) {
                r.taken = true; // want: RangeCopyWrite
                return r.number;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        GoSlice<Room> rooms = make(struct(Room.class), 2);
        rooms.ref(0).number = 101;
        rooms.ref(1).number = 102;
        println(reserve(rooms), reserve(rooms));
    }
}
