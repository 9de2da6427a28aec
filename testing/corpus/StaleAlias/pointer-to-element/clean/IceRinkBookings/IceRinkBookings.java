// Overlapping slots are merged in place, and the pointer to the last one is written only when nothing is appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class IceRinkBookings {
    static class Slot {
        long from, to;

        Slot(long from, long to) {
            this.from = from;
            this.to = to;
        }
    }

    static StructSlice<Slot> merge(StructSlice<Slot> slots) {
        var out = slots.to(1);
        for (Slot s : slots.from(1)) {
            Slot last = out.ref(len(out) - 1);
            if (s.from <= last.to) {
                last.to = Math.max(last.to, s.to);
            } else {
                out = append(out, s);
            }
        }
        return out;
    }

    public static void main(String[] args) {
        println(merge(sliceOf(struct(Slot.class), new Slot(9, 11), new Slot(10, 12), new Slot(14, 16), new Slot(15, 18))));
    }
}
