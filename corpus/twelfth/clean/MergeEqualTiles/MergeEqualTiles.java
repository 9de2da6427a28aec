// The top two tiles are read before the stack is cut back and their sum takes their place.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MergeEqualTiles {
    static LongSlice merge(LongSlice tiles) {
        LongSlice stack = nil(INT);
        for (long t : tiles) {
            stack = append(stack, t);
            while (len(stack) >= 2) {
                LongSlice top = stack.from(len(stack) - 2);
                if (top.at(0) != top.at(1)) {
                    break;
                }
                stack = append(stack.to(len(stack) - 2), top.at(0) + top.at(1));
            }
        }
        return stack;
    }

    public static void main(String[] args) {
        println(merge(ints(8, 2, 2, 4, 2, 4, 4)));
    }
}
