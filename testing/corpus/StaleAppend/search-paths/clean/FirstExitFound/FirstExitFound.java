// Siblings share the trail's spare room, but the search stops as soon as one trail is returned.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.Optional;

public class FirstExitFound {
    static Optional<LongSlice> search(GoSlice<LongSlice> doors, LongSlice trail, long room, long exit) {
        trail = append(trail, room);
        if (room == exit) {
            return Optional.of(trail);
        }
        for (long next : doors.get(room)) {
            Optional<LongSlice> found = search(doors, trail, next, exit);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    public static void main(String[] args) {
        var doors = sliceOf(sliceType(INT), ints(1, 2, 4), ints(), ints(3), ints(), ints());
        println(search(doors, make(INT, 0, 8), 0, 3).orElseThrow());
    }
}
