// The query should return the keys in range, but the recursion appends to its own parameter.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TreeRangeCollector {
    static class Node {
        long key;
        Node left;
        Node right;
    }

    static Node insert(Node n, long key) {
        if (n == null) {
            n = new Node();
            n.key = key;
        } else if (key < n.key) {
            n.left = insert(n.left, key);
        } else {
            n.right = insert(n.right, key);
        }
        return n;
    }

    private Node root;
    private LongSlice hits = nil(INT);

    private void collect(Node n, long least, LongSlice out) {
        if (n == null) {
            return;
        }
        collect(n.left, least, out);
        if (n.key >= least) {
            out = append(out, n.key); // want: DiscardedAppend
        }
        collect(n.right, least, out);
    }

    LongSlice atLeast(long least) {
        hits = hits.to(0);
        collect(root, least, hits); // want: DiscardedAppend
        return hits;
    }

    public static void main(String[] args) {
        var x = new TreeRangeCollector();
        for (long key : ints(5, 2, 8, 6)) {
            x.root = insert(x.root, key);
        }
        println(x.atLeast(5));
    }
}
