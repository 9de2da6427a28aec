// Every node on a word's path should count it, but adding a child moves the nodes before the parent is updated.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TriePrefixCounts {
    static class Node {
        long child;
        long words;
    }

    static StructSlice<Node> extend(StructSlice<Node> nodes, long depth) {
        long at = 0;
        for (long d = 0; d < depth; d++) {
            Node n = nodes.ref(at);
            long next = n.child;
            if (next == 0) {
                next = len(nodes);
                n.child = next;
                nodes = append(nodes, new Node()); // want: StaleAlias
            }
            n.words++; // want: StaleAlias
            at = next;
        }
        return nodes;
    }

    public static void main(String[] args) {
        for (Node n : extend(make(struct(Node.class), 1), 3)) {
            println(n.child, n.words);
        }
    }
}
