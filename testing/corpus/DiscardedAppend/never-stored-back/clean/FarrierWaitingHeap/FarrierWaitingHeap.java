// The append goes to a local, which is sifted and then stored back through the pointer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FarrierWaitingHeap {
    static void push(Ptr<LongSlice> heap, long due) {
        LongSlice h = append(heap.get(), due);
        int i = len(h) - 1;
        while (i > 0 && h.at((i - 1) / 2) > h.at(i)) {
            h.swap(i, (i - 1) / 2);
            i = (i - 1) / 2;
        }
        heap.set(h);
    }

    public static void main(String[] args) {
        Ptr<LongSlice> waiting = ptr(nil(INT));
        for (long due : ints(14, 9, 11, 8, 16, 7)) {
            push(waiting, due);
        }
        println(waiting.get());
    }
}
