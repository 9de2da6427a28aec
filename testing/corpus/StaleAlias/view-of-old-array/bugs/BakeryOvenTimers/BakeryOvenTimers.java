// The shortest timer should rise to the top of the heap, but the sift works on the header taken before the append.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BakeryOvenTimers {
    static class Timers {
        LongSlice due;

        Timers(LongSlice due) {
            this.due = due;
        }

        void add(long minutes) {
            LongSlice heap = due;
            due = append(due, minutes); // want: StaleAlias
            int i = len(heap);
            while (i > 0 && heap.at((i - 1) / 2) > minutes) {
                due.set(i, heap.at((i - 1) / 2));
                i = (i - 1) / 2;
            }
            if (i < len(heap)) {
                heap.set(i, minutes); // want: StaleAlias
            }
        }
    }

    public static void main(String[] args) {
        Timers t = new Timers(ints(20, 35, 25));
        t.add(8);
        println(t.due);
    }
}
