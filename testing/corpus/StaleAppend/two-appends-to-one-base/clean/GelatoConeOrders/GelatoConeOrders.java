// The generic helper returns its input unchanged or appends to a zero-capacity view, which always copies.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GelatoConeOrders {
    static <E> GoSlice<E> with(GoSlice<E> s, E e) {
        return Slices.contains(s, e) ? s : s.slice(0, 0, 0).appendAll(s).append(e);
    }

    public static void main(String[] args) {
        var usual = append(make(STRING, 0, 8), "fig", "lemon");
        println(with(usual, "mint"), with(usual, "fig"), with(usual, "plum"));
    }
}
