// A declared name should be found in the innermost block, but the grown block is never put back on the stack.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RecipeBlockNames {
    static class Resolver {
        GoSlice<GoSlice<String>> blocks = nil(sliceType(STRING));

        void open() {
            blocks = append(blocks, make(STRING, 0, 4));
        }

        GoSlice<String> innermost() {
            return blocks.get(len(blocks) - 1);
        }

        void declare(String name) {
            GoSlice<String> block = innermost();
            if (!Slices.contains(block, name)) {
                block = append(block, name); // want: DiscardedAppend
            }
        }
    }

    public static void main(String[] args) {
        Resolver r = new Resolver();
        r.open();
        r.declare("batter");
        println(Slices.contains(r.innermost(), "batter"));
    }
}
