// Each returned element pointer is used up before the next append, and later updates go through an index.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BonsaiBenchHandles {
    static class Tree {
        String name = "";
        long watered;
    }

    static class Bench {
        StructSlice<Tree> trees = nil(struct(Tree.class));
        private final GoMap<String, Long> index = makeMap(STRING, INT);

        Tree tree(String name) {
            long i = index.at(name);
            if (!index.has(name)) {
                i = len(trees);
                index.set(name, i);
                Tree t = new Tree();
                t.name = name;
                trees = append(trees, t);
            }
            return trees.ref(i);
        }
    }

    public static void main(String[] args) {
        Bench b = new Bench();
        for (String name : strings("larch", "maple", "larch", "yew", "larch")) {
            Tree t = b.tree(name);
            t.watered++;
        }
        println(b.trees);
    }
}
