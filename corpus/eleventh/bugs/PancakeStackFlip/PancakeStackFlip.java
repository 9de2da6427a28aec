// The top two pancakes should change places, but the first push overwrites the lifted pair and one appears twice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PancakeStackFlip {
    private GoSlice<String> stack = strings("plain", "lemon", "berry");

    GoSlice<String> lift(int n) {
        int at = len(stack) - n;
        var top = stack.from(at);
        stack = stack.to(at);
        return top;
    }

    void put(String cake) {
        stack = append(stack, cake); // want: StaleAppend
    }

    public static void main(String[] args) {
        var p = new PancakeStackFlip();
        var pair = p.lift(2);
        p.put(pair.get(1)); // want: StaleAppend
        p.put(pair.get(0));
        println(p.stack);
    }
}
