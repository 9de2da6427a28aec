// A flushed batch is handed over for good, and the next one starts in a new array.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class HandOverEvents {
    static class Collector {
        private LongSlice pending = make(INT, 0, 4);
        final List<LongSlice> sent = new ArrayList<>();

        void add(long event) {
            pending = append(pending, event);
            if (len(pending) == 2) {
                flush();
            }
        }

        private void flush() {
            sent.add(pending);
            pending = make(INT, 0, cap(pending));
        }
    }

    public static void main(String[] args) {
        Collector c = new Collector();
        for (long event = 1; event <= 4; event++) {
            c.add(event);
        }
        c.sent.forEach(batch -> println(batch));
    }
}
