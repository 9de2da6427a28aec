// The in-order walk should list all the trees, but what the left subtree appends is thrown away.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OrchardGraftOrder {
    static LongSlice walk(LongSlice tree, int at, LongSlice listed) {
        if (at >= len(tree)) {
            return listed;
        }
        walk(tree, 2 * at + 1, listed); // want: DiscardedAppend
        listed = append(listed, tree.at(at));
        return walk(tree, 2 * at + 2, listed);
    }

    public static void main(String[] args) {
        println(walk(ints(40, 20, 60, 10, 30, 50, 70), 0, nil(INT)));
    }
}
