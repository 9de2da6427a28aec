// Each node should be linked to the child made for it, but making the child moves the pool and the link is written to the old array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MorseTreePool {
    static class Node {
        long dot, dash;
    }

    static class Tree {
        StructSlice<Node> pool = make(struct(Node.class), 1);

        long alloc() {
            pool = append(pool, new Node());
            return len(pool) - 1;
        }

        void insert(String code) {
            long at = 0;
            for (int i = 0; i < len(code); i++) {
                Node n = pool.ref(at);
                at = code.charAt(i) == '.' ? n.dot : n.dash;
                if (at == 0) {
                    at = alloc(); // want: StaleAlias
                    if (code.charAt(i) == '.') {
                        n.dot = at; // want: StaleAlias
                    } else {
                        n.dash = at; // want: StaleAlias
                    }
                }
            }
        }
    }

    public static void main(String[] args) {
        Tree t = new Tree();
        t.insert(".-.");
        println(t.pool);
    }
}
