// Each node should link to its child, but building the child moves the arena and the link is written to the old one.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ArenaTreeLinks {
    static class Node {
        long child;
    }

    private GoSlice<Node> arena = nil(struct(Node.class));

    int build(int depth) {
        int id = len(arena);
        arena = append(arena, new Node()); // want: StaleAlias
        Node node = arena.ref(id);
        if (depth > 0) {
            node.child = build(depth - 1); // want: StaleAlias
        }
        return id;
    }

    public static void main(String[] args) {
        var tree = new ArenaTreeLinks();
        tree.build(2);
        for (Node n : tree.arena) {
            println(n.child);
        }
    }
}
