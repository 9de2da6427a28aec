// A split should leave two independent leaves, but an insertion into the left one overwrites the first key of the right.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BTreeLeafSplit {
    static class Leaf {
        LongSlice keys;
        Leaf next;

        Leaf(LongSlice keys, Leaf next) {
            this.keys = keys;
            this.next = next;
        }
    }

    static class Index {
        Leaf first;
        LongSlice duplicates = nil(INT);
        long splits;

        Index(Leaf first) {
            this.first = first;
        }

        void split(Leaf n) {
            long mid = len(n.keys) / 2;
            n.next = new Leaf(n.keys.from(mid), n.next);
            n.keys = n.keys.to(mid);
            splits++;
        }

        boolean insert(long key) {
            if (key < 0) {
                return false;
            }
            Leaf n = first;
            while (n.next != null && n.next.keys.at(0) <= key) {
                n = n.next;
            }
            long at = 0;
            while (at < len(n.keys) && n.keys.at(at) < key) {
                at++;
            }
            if (at < len(n.keys) && n.keys.at(at) == key) {
                duplicates = append(duplicates, key);
                return false;
            }
            n.keys = append(n.keys, 0); // want: StaleAppend
            copy(n.keys.from(at + 1), n.keys.from(at));
            n.keys.set(at, key);
            if (len(n.keys) >= 4) {
                split(n);
            }
            return true;
        }
    }

    public static void main(String[] args) {
        Index t = new Index(new Leaf(nil(INT), null));
        for (long key : ints(10, 20, 30, 20, 40, 15)) {
            t.insert(key); // want: StaleAppend
        }
        for (Leaf n = t.first; n != null; n = n.next) {
            println(n.keys);
        }
        println(t.splits, t.duplicates);
    }
}
