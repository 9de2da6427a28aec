// Growing the queue should keep its items in order, but they are appended after a run of zeros.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DequeRegrowZeros {
    private LongSlice items = nil(INT);
    private int head;

    private void grow() {
        LongSlice live = items.from(head);
        LongSlice bigger = make(INT, len(live), 2 * len(live) + 2); // want: MakeThenAppend
        items = appendAll(bigger, live); // want: MakeThenAppend
        head = 0;
    }

    public void push(long v) {
        if (len(items) == cap(items)) {
            grow();
        }
        items = append(items, v);
    }

    public long pop() {
        return items.at(head++);
    }

    public static void main(String[] args) {
        var q = new DequeRegrowZeros();
        for (long v = 1; v <= 3; v++) {
            q.push(v);
        }
        while (q.head < len(q.items)) {
            println(q.pop());
        }
    }
}
