// The pushed value should reach the caller's heap, but the grown slice is never written back through the pointer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HeapPushByPointer {
    static void push(Ptr<LongSlice> heap, long v) {
        LongSlice h = heap.get();
        if (len(h) > 0 && v < h.at(0)) {
            long top = h.at(0);
            h.set(0, v);
            v = top;
        }
        h = append(h, v); // want: DiscardedAppend
    }

    public static void main(String[] args) {
        Ptr<LongSlice> heap = ptr(ints(5));
        push(heap, 2);
        println(heap.get());
    }
}
