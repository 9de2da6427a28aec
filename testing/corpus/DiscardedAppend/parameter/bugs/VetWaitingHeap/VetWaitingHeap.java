// The urgent case should join the heap, but the helper grows and sifts only its own copy of the header.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class VetWaitingHeap {
    static void push(LongSlice heap, long urgency) {
        heap = append(heap, urgency); // want: DiscardedAppend
        int i = len(heap) - 1;
        while (i > 0 && heap.at((i - 1) / 2) < heap.at(i)) {
            int parent = (i - 1) / 2;
            heap.swap(parent, i);
            i = parent;
        }
    }

    public static void main(String[] args) {
        LongSlice waiting = ints(5, 3, 4);
        push(waiting, 9); // want: DiscardedAppend
        println(len(waiting), "waiting, next", waiting.at(0));
    }
}
