// The list should hold 1 2 9 then 3 4, but the halves of a split node still share one array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class UnrolledListSplit {
    static class Node {
        LongSlice items;
        Node next;

        Node(LongSlice items, Node next) {
            this.items = items;
            this.next = next;
        }

        void add(long v) {
            if (len(items) == 4) {
                split();
            }
            items = append(items, v); // want: StaleAppend
        }

        private void split() {
            int mid = len(items) / 2;
            next = new Node(items.from(mid), next);
            items = items.to(mid); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Node head = new Node(make(INT, 0, 4), null);
        for (long v : ints(1, 2, 3, 4, 9)) {
            head.add(v); // want: StaleAppend
        }
        for (Node n = head; n != null; n = n.next) {
            println(n.items);
        }
    }
}
