// The link is written through the element pointer before the append that may move the nodes.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ConkerLeagueTree {
    static class Node {
        long wins, left, right;
    }

    static class League {
        StructSlice<Node> nodes = nil(struct(Node.class));

        void add(long wins) {
            long at = 0;
            while (at < len(nodes)) {
                Node n = nodes.ref(at);
                if (wins < n.wins) {
                    if (n.left == 0) {
                        n.left = len(nodes);
                    }
                    at = n.left;
                } else {
                    if (n.right == 0) {
                        n.right = len(nodes);
                    }
                    at = n.right;
                }
            }
            nodes = append(nodes, new Node());
            nodes.ref(at).wins = wins;
        }
    }

    public static void main(String[] args) {
        League l = new League();
        for (long wins : ints(6, 2, 9, 4)) {
            l.add(wins);
        }
        println(l.nodes);
    }
}
