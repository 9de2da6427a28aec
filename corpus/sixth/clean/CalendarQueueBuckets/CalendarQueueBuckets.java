// The buckets are made with a length to be indexed, and each grown bucket is stored back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CalendarQueueBuckets {
    static class Calendar {
        private GoSlice<GoSlice<String>> buckets = make(sliceType(STRING), 2);
        private int now;

        void schedule(String name, int delay) {
            int at = now + delay;
            while (len(buckets) <= at) {
                buckets = append(buckets, nil(STRING));
            }
            var bucket = buckets.get(at);
            if (!Slices.contains(bucket, name)) {
                bucket = append(bucket, name);
            }
            buckets.set(at, bucket);
        }

        GoSlice<String> tick() {
            return buckets.get(now++);
        }
    }

    public static void main(String[] args) {
        Calendar c = new Calendar();
        c.schedule("retry", 1);
        c.schedule("expire", 3);
        c.schedule("ping", 1);
        while (c.now < len(c.buckets)) {
            println(c.tick());
        }
    }
}
