// The field is filtered in place, its tail is cleared through the old header, and then it is replaced.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DeckchairHireExpiry {
    record Hire(long chair, long until) {}

    static class Beach {
        GoSlice<Hire> hires;

        Beach(GoSlice<Hire> hires) {
            this.hires = hires;
        }

        LongSlice expire(long now) {
            LongSlice freed = nil(INT);
            GoSlice<Hire> kept = hires.to(0);
            for (Hire h : hires) {
                if (h.until() > now) {
                    kept = append(kept, h);
                } else {
                    freed = append(freed, h.chair());
                }
            }
            clear(hires.from(len(kept)));
            hires = kept;
            return freed;
        }
    }

    public static void main(String[] args) {
        Beach b = new Beach(sliceOf(pointerTo(Hire.class),
                new Hire(1, 11), new Hire(2, 16), new Hire(3, 12), new Hire(4, 17)));
        println("freed", b.expire(13));
        for (Hire h : b.hires) {
            println(h.chair(), h.until());
        }
    }
}
