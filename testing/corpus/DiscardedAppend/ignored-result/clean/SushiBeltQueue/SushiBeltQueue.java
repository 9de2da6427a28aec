// The appends deliberately fill the front of an array twice as long as the ring, so their result is not needed.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SushiBeltQueue {
    static class Belt {
        LongSlice slots = nil(INT);
        int head, size;

        void put(long plate) {
            if (size == len(slots)) {
                LongSlice wider = make(INT, Math.max(2, 2 * size));
                appendAll(appendAll(wider.to(0), slots.from(head)), slots.to(head));
                slots = wider;
                head = 0;
            }
            slots.set((head + size) % len(slots), plate);
            size++;
        }

        long take() {
            long plate = slots.at(head);
            head = (head + 1) % len(slots);
            size--;
            return plate;
        }
    }

    public static void main(String[] args) {
        Belt b = new Belt();
        b.put(1);
        b.put(2);
        println(b.take());
        b.put(3);
        b.put(4);
        println(b.take(), b.take(), b.take());
    }
}
