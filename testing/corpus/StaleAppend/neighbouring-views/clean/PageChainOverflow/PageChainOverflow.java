// A full page gives its upper half to a new page by appending it there, and then reuses the room.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PageChainOverflow {
    static class Page {
        LongSlice keys = nil(INT);
        Page next;

        private void split() {
            int mid = len(keys) / 2;
            Page right = new Page();
            right.next = next;
            right.keys = appendAll(right.keys, keys.from(mid));
            keys = keys.to(mid);
            next = right;
        }

        void insert(long key) {
            if (len(keys) == 4) {
                split();
            }
            if (next != null && key >= next.keys.at(0)) {
                next.insert(key);
                return;
            }
            var at = Slices.binarySearch(keys, key);
            keys = Slices.insert(keys, at.index(), key);
        }
    }

    public static void main(String[] args) {
        Page head = new Page();
        for (long key : ints(10, 20, 30, 40, 15, 35, 5)) {
            head.insert(key);
        }
        for (Page p = head; p != null; p = p.next) {
            println(p.keys);
        }
    }
}
