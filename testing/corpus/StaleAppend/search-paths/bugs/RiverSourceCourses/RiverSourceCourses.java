// Every course from the mouth to a spring should be listed, but the two springs of the last fork share one slot.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RiverSourceCourses {
    record Reach(String name, GoSlice<Reach> feeders) {}

    static Reach reach(String name, Reach... feeders) {
        return new Reach(name, sliceOf(pointerTo(Reach.class), feeders));
    }

    static GoSlice<GoSlice<String>> courses(Reach r, GoSlice<String> below) {
        below = append(below, r.name()); // want: StaleAppend
        if (len(r.feeders()) == 0) {
            return sliceOf(sliceType(STRING), below); // want: StaleAppend
        }
        GoSlice<GoSlice<String>> all = nil(sliceType(STRING));
        for (Reach f : r.feeders()) {
            all = appendAll(all, courses(f, below)); // want: StaleAppend
        }
        return all;
    }

    public static void main(String[] args) {
        Reach mouth = reach("mouth", reach("weir", reach("fork", reach("tarn"), reach("bog"))));
        println(courses(mouth, nil(STRING)));
    }
}
