// Each queued trail extends a copy of the struct whose slice has been clipped, so siblings share nothing they write.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TreasureHuntTrails {
    static class Trail {
        LongSlice stones = nil(INT);
        long at;

        Trail hop(long by) {
            Trail t = copyOf(this);
            t.at += by;
            t.stones = append(Slices.clip(t.stones), t.at);
            return t;
        }
    }

    public static void main(String[] args) {
        StructSlice<Trail> queue = sliceOf(struct(Trail.class), new Trail());
        while (len(queue) > 0) {
            Trail t = queue.get(0);
            queue = queue.from(1);
            if (t.at == 5) {
                println(t.stones);
            }
            for (long by = 1; by <= Math.min(2, 5 - t.at); by++) {
                queue = append(queue, t.hop(by));
            }
        }
    }
}
