// An overlapping slot should lengthen the one already booked, but only the loop's copy is lengthened.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SaunaSlotExtend {
    static class Slot {
        long from, to;

        Slot(long from, long to) {
            this.from = from;
            this.to = to;
        }
    }

    static class Diary {
        StructSlice<Slot> slots = nil(struct(Slot.class));

        void book(long from, long to) {
            for (Slot s : slots) {
                if (from <= s.to && to >= s.from) {
                    s.from = Math.min(s.from, from); // want: RangeCopyWrite
                    s.to = Math.max(s.to, to); // want: RangeCopyWrite
                    return;
                }
            }
            slots = append(slots, new Slot(from, to));
        }
    }

    public static void main(String[] args) {
        Diary d = new Diary();
        d.book(9, 11);
        d.book(15, 16);
        d.book(10, 13);
        println(d.slots);
    }
}
