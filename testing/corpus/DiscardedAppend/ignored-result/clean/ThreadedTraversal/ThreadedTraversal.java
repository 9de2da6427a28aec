// The accumulator is passed to both subtrees, but each call receives the result of the one before.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ThreadedTraversal {
    record Node(Node left, long key, Node right) {}

    static LongSlice collect(Node n, LongSlice keys) {
        if (n == null) {
            return keys;
        }
        keys = collect(n.left(), keys);
        return collect(n.right(), append(keys, n.key()));
    }

    public static void main(String[] args) {
        Node root = new Node(new Node(null, 1, null), 2, new Node(null, 3, null));
        println(collect(root, make(INT, 0, 8)));
    }
}
