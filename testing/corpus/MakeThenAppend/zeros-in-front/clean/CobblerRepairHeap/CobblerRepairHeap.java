// Slot 0 of the one-based heap is left unused on purpose, and the sift works on the header that the append returned.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CobblerRepairHeap {
    static class Jobs {
        LongSlice heap = make(INT, 1);

        void push(long days) {
            LongSlice h = append(heap, days);
            heap = h;
            for (int i = len(h) - 1; i > 1 && h.at(i / 2) > h.at(i); i /= 2) {
                h.swap(i / 2, i);
            }
        }
    }

    public static void main(String[] args) {
        Jobs j = new Jobs();
        for (long days : ints(7, 4, 9, 2, 5)) {
            j.push(days);
            println("soonest", j.heap.at(1), "of", len(j.heap) - 1);
        }
    }
}
