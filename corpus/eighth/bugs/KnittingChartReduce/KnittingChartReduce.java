// The reduction should push a bracket and then the popped stitches, but the bracket overwrites the first of them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KnittingChartReduce {
    private GoSlice<String> stack = strings("yo", "k2", "p1");

    void push(String symbol) {
        stack = append(stack, symbol); // want: StaleAppend
    }

    GoSlice<String> pop(int n) {
        int cut = len(stack) - n;
        GoSlice<String> top = stack.from(cut);
        stack = stack.to(cut);
        return top;
    }

    void group(int n) {
        GoSlice<String> stitches = pop(n);
        push("("); // want: StaleAppend
        String text = "";
        for (String s : stitches) {
            text += s;
        }
        push(text);
        push(")");
    }

    public static void main(String[] args) {
        var p = new KnittingChartReduce();
        p.group(2);
        println(p.stack);
    }
}
