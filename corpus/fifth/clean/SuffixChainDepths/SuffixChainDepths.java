// The parent is updated through its pointer before the append that may move the nodes.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SuffixChainDepths {
    static class Node {
        long child;
        long visits;
    }

    static StructSlice<Node> extend(StructSlice<Node> nodes, long depth) {
        long at = 0;
        for (long d = 0; d < depth; d++) {
            Node n = nodes.ref(at);
            n.visits++;
            if (n.child != 0) {
                at = n.child;
                continue;
            }
            at = len(nodes);
            n.child = at;
            nodes = append(nodes, new Node());
        }
        return nodes;
    }

    public static void main(String[] args) {
        for (Node n : extend(extend(make(struct(Node.class), 1), 2), 3)) {
            println(n.child, n.visits);
        }
    }
}
