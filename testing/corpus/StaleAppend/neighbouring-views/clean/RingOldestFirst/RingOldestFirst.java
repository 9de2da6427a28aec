// The view runs to the end of the ring's array, so appending the wrapped part reallocates.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RingOldestFirst {
    static final class Ring {
        private final LongSlice slots;
        private int head;

        Ring(int size) {
            slots = make(INT, size);
        }

        void put(long v) {
            slots.set(head, v);
            head = (head + 1) % len(slots);
        }

        LongSlice ordered() {
            return appendAll(slots.from(head), slots.to(head));
        }
    }

    public static void main(String[] args) {
        Ring r = new Ring(4);
        for (long v = 1; v <= 6; v++) {
            r.put(v);
            println(r.ordered());
        }
        println(r.slots);
    }
}
