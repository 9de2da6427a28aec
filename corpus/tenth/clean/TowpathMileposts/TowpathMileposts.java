// The one zero that make supplies is the distance to the first post, from which the running totals start.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TowpathMileposts {
    static class Towpath {
        private LongSlice posts;

        Towpath(LongSlice legs) {
            posts = make(INT, 1, len(legs) + 1);
            long total = 0;
            for (long leg : legs) {
                total += leg;
                posts = append(posts, total);
            }
        }

        long between(int from, int to) {
            return posts.at(Math.max(from, to)) - posts.at(Math.min(from, to));
        }
    }

    public static void main(String[] args) {
        Towpath t = new Towpath(ints(3, 5, 2, 7));
        println(t.between(0, 2), t.between(4, 1));
    }
}
