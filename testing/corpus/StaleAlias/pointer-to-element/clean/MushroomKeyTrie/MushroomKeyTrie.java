// The link is written through the node pointer before the pool grows, and the pointer is taken afresh on each step.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MushroomKeyTrie {
    static class Node {
        long yes, no, seen;
    }

    static class Key {
        StructSlice<Node> pool = make(struct(Node.class), 1);

        void record(String answers) {
            long at = 0;
            for (int i = 0; i < len(answers); i++) {
                Node n = pool.ref(at);
                n.seen++;
                if (answers.charAt(i) == 'y') {
                    if (n.yes == 0) {
                        n.yes = len(pool);
                    }
                    at = n.yes;
                } else {
                    if (n.no == 0) {
                        n.no = len(pool);
                    }
                    at = n.no;
                }
                if (at == len(pool)) {
                    pool = append(pool, new Node());
                }
            }
        }
    }

    public static void main(String[] args) {
        Key k = new Key();
        k.record("yn");
        k.record("yy");
        println(k.pool);
    }
}
