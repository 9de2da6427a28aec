// Each pallet should keep its own boxes, but the supposed copy is appended to the front of the buffer itself.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class PalletLoads {
    record Pallet(int number, LongSlice boxes) {}

    static List<Pallet> load(LongSlice boxes, int size) {
        List<Pallet> pallets = new ArrayList<>();
        LongSlice stack = make(INT, 0, size);
        for (long box : boxes) {
            stack = append(stack, box); // want: StaleAppend
            if (len(stack) == size) {
                pallets.add(new Pallet(pallets.size() + 1, appendAll(stack.to(0), stack))); // want: StaleAppend
                stack = stack.to(0); // want: StaleAppend
            }
        }
        return pallets;
    }

    public static void main(String[] args) {
        load(ints(1, 2, 3, 4), 2).forEach(p -> println(p.number(), p.boxes()));
    }
}
