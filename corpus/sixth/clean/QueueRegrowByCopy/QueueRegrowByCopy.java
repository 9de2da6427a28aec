// The larger array is made with a length that copy fills before anything is appended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class QueueRegrowByCopy {
    private LongSlice items = nil(INT);
    private int head;

    private void grow() {
        LongSlice live = items.from(head);
        items = make(INT, len(live), 2 * len(live) + 2);
        copy(items, live);
        head = 0;
    }

    public void push(long v) {
        if (len(items) == cap(items)) {
            grow();
        }
        items = append(items, v);
    }

    public long pop() {
        long v = items.at(head++);
        if (head == len(items)) {
            items = items.to(0);
            head = 0;
        }
        return v;
    }

    public static void main(String[] args) {
        var q = new QueueRegrowByCopy();
        for (long v = 1; v <= 7; v++) {
            q.push(v);
            if (v % 3 == 0) {
                println(q.pop());
            }
        }
        println(q.items.from(q.head));
    }
}
