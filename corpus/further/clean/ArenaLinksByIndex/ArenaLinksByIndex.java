// The child is built first, and only then is the parent looked up in the arena as it now is.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ArenaLinksByIndex {
    static class Node {
        long depth, child;
    }

    private GoSlice<Node> arena = nil(struct(Node.class));

    int build(int depth) {
        int id = len(arena);
        arena = append(arena, new Node());
        Node node = arena.ref(id);
        node.depth = depth;
        if (depth > 0) {
            int child = build(depth - 1);
            arena.ref(id).child = child;
        }
        return id;
    }

    public static void main(String[] args) {
        var tree = new ArenaLinksByIndex();
        tree.build(2);
        for (Node n : tree.arena) {
            println(n.depth, n.child);
        }
    }
}
