// Old hits are filtered out in place, and the result replaces the field that it came from.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SlidingRateLimit {
    static class Limiter {
        private LongSlice hits = nil(INT);

        boolean allow(long now) {
            LongSlice recent = hits.to(0);
            for (long t : hits) {
                if (now - t < 10) {
                    recent = append(recent, t);
                }
            }
            boolean ok = len(recent) < 2;
            if (ok) {
                recent = append(recent, now);
            }
            hits = recent;
            return ok;
        }
    }

    public static void main(String[] args) {
        Limiter l = new Limiter();
        for (long now : ints(1, 4, 6, 12, 13)) {
            println(now, l.allow(now));
        }
    }
}
