// The single zero from make is the first prefix sum, which the appends build on.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CanalLockMileage {
    static LongSlice mileposts(LongSlice reaches) {
        LongSlice posts = make(INT, 1, len(reaches) + 1);
        for (var each : reaches.range()) {
            posts = append(posts, posts.at(each.index()) + each.value());
        }
        return posts;
    }

    public static void main(String[] args) {
        LongSlice posts = mileposts(ints(3, 8, 2, 6));
        println(posts, posts.at(4) - posts.at(1));
    }
}
