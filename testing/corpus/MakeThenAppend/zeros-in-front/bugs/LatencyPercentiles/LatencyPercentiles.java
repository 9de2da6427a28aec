// The median should come from the measured requests, but the samples start with one zero per request.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LatencyPercentiles {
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

    static long median(StructSlice<Request> requests, String route) {
        if (len(requests) == 0) {
            return -1;
        }
        LongSlice samples = make(INT, len(requests)); // want: MakeThenAppend
        LongSlice classes = make(INT, 6);
        GoSlice<String> slow = nil(STRING);
        for (Request r : requests) {
            classes.set(r.code / 100, classes.at(r.code / 100) + 1);
            if (!route.isEmpty() && !r.route.equals(route)) {
                continue;
            }
            switch ((int) (r.code / 100)) {
                case 2, 3 -> samples = append(samples, r.millis); // want: MakeThenAppend
                case 5 -> {
                    if (r.millis > 1000) {
                        slow = append(slow, r.route);
                    }
                }
            }
        }
        if (classes.at(5) > classes.at(2)) {
            println("unhealthy", slow);
            return -1;
        }
        Slices.sort(samples);
        return samples.at(len(samples) / 2);
    }

    public static void main(String[] args) {
        var requests = sliceOf(struct(Request.class),
                new Request("/a", 30, 200),
                new Request("/b", 2000, 504),
                new Request("/a", 50, 200),
                new Request("/a", 40, 302));
        println(median(requests, "/a"));
    }
}
