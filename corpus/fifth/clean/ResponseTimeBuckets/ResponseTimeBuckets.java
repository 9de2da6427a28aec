// One slice has a length because it is indexed, and the other is rewound before anything is appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ResponseTimeBuckets {
    static class Request {
        String route;
        long millis;
        long code;

        Request(String route, long millis, long code) {
            this.route = route;
            this.millis = millis;
            this.code = code;
        }
    }

    static LongSlice histogram(StructSlice<Request> requests, LongSlice bounds) {
        if (len(bounds) == 0) {
            return nil(INT);
        }
        LongSlice counts = make(INT, len(bounds));
        LongSlice samples = make(INT, len(requests));
        samples = samples.to(0);
        long overflow = 0;
        next:
        for (Request r : requests) {
            switch ((int) (r.code / 100)) {
                case 2, 3 -> samples = append(samples, r.millis);
                case 4 -> {
                    continue;
                }
                default -> println("failed", r.route);
            }
            for (int i = 0; i < len(bounds); i++) {
                if (r.millis <= bounds.at(i)) {
                    counts.set(i, counts.at(i) + 1);
                    continue next;
                }
            }
            overflow++;
        }
        if (len(samples) > 0) {
            Slices.sort(samples);
            println("median", samples.at(len(samples) / 2));
        }
        return append(counts, overflow);
    }

    public static void main(String[] args) {
        var requests = sliceOf(struct(Request.class),
                new Request("/a", 30, 200),
                new Request("/b", 2000, 504),
                new Request("/c", 5, 404),
                new Request("/a", 70, 302));
        println(histogram(requests, ints(10, 50, 100)));
    }
}
