// Listing the current lap and the final slot should leave the ring alone, but the append overwrites its oldest value.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RingUnrollSpill {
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

        LongSlice lapAndFinalSlot() {
            return append(slots.to(head), slots.at(len(slots) - 1)); // want: StaleAppend
        }

        long sum() {
            long total = 0;
            for (long v : slots) {
                total += v;
            }
            return total;
        }
    }

    public static void main(String[] args) {
        Ring r = new Ring(4);
        for (long v = 1; v <= 6; v++) {
            r.put(v);
        }
        println(r.sum());
        println(r.lapAndFinalSlot()); // want: StaleAppend
        println(r.sum());
    }
}
