// The recursion threads its result through, and each query's hits are printed before the buffer is reused.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class IntervalQueryScratch {
    record Node(long key, Node left, Node right) {}

    static LongSlice collect(Node n, long lo, long hi, LongSlice out) {
        if (n == null) {
            return out;
        }
        out = collect(n.left(), lo, hi, out);
        if (lo <= n.key() && n.key() <= hi) {
            out = append(out, n.key());
        }
        return collect(n.right(), lo, hi, out);
    }

    static class Index {
        Node root;
        private LongSlice hits = nil(INT);

        LongSlice between(long lo, long hi) {
            hits = collect(root, lo, hi, hits.to(0));
            return hits;
        }
    }

    public static void main(String[] args) {
        Index x = new Index();
        x.root = new Node(5, new Node(2, null, null), new Node(8, new Node(6, null, null), null));
        LongSlice low = x.between(1, 6);
        println(low);
        int count = len(low);
        LongSlice high = x.between(6, 9);
        println(high, count + len(high));
    }
}
