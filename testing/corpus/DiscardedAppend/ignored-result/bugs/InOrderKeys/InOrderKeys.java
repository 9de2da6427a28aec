// The walk should collect every key, but what the recursive calls add is thrown away and only the root remains.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class InOrderKeys {
    record Node(Node left, long key, Node right) {}

    static LongSlice collect(Node n, LongSlice keys) {
        if (n == null) {
            return keys;
        }
        collect(n.left(), keys); // want: DiscardedAppend
        keys = append(keys, n.key());
        collect(n.right(), keys); // want: DiscardedAppend
        return keys;
    }

    public static void main(String[] args) {
        Node root = new Node(new Node(null, 1, null), 2, new Node(null, 3, null));
        println(collect(root, nil(INT)));
    }
}
