// Booking the middle of a free interval should leave two pieces, but the second piece overwrites the next interval before it is read.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KilnFreeHours {
    record Span(long from, long to) {}

    static class Kiln {
        StructSlice<Span> free;

        Kiln(StructSlice<Span> free) {
            this.free = free;
        }

        void book(long from, long to) {
            StructSlice<Span> left = free.to(0);
            for (Span s : free) {
                if (s.from() < from) {
                    left = append(left, new Span(s.from(), Math.min(s.to(), from))); // want: StaleAppend
                }
                if (s.to() > to) {
                    left = append(left, new Span(Math.max(s.from(), to), s.to())); // want: StaleAppend
                }
            }
            free = left;
        }
    }

    public static void main(String[] args) {
        Kiln k = new Kiln(sliceOf(struct(Span.class), new Span(6, 12), new Span(14, 18), new Span(20, 23)));
        k.book(8, 10);
        println(k.free);
    }
}
