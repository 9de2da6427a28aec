// Each flushed batch should wait in the outbox unchanged, but the next samples are written over it.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayDeque;
import java.util.Deque;

public class MetricsOutbox {
    static class Collector {
        private LongSlice pending = make(INT, 0, 2);
        final Deque<LongSlice> outbox = new ArrayDeque<>();

        void add(long sample) {
            pending = append(pending, sample); // want: StaleAppend
            if (len(pending) == 2) {
                flush(); // want: StaleAppend
            }
        }

        private void flush() {
            outbox.addLast(pending); // want: StaleAppend
            pending = pending.to(0); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Collector c = new Collector();
        for (long sample = 1; sample <= 4; sample++) {
            c.add(sample); // want: StaleAppend
        }
        while (!c.outbox.isEmpty()) {
            println(c.outbox.removeFirst());
        }
    }
}
