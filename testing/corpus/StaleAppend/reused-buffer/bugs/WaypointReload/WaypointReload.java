// The old and new waypoints should be compared, but reloading overwrites the slice that the getter returned.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WaypointReload {
    static class Course {
        private LongSlice points = ints(3, 5, 8);

        LongSlice points() {
            return points;
        }

        void reload(LongSlice fresh) {
            points = appendAll(points.to(0), fresh); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Course c = new Course();
        LongSlice before = c.points();
        c.reload(ints(4, 6, 9)); // want: StaleAppend
        println("changed", !Slices.equal(before, c.points()));
    }
}
