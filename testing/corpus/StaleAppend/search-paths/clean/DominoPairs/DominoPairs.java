// Each finished pick is spread into one flat list, so its values are copied before the next push.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DominoPairs {
    private LongSlice current = nil(INT);
    private LongSlice flat = nil(INT);

    void pick(int from, int highest) {
        if (len(current) == 2) {
            flat = appendAll(flat, current);
            return;
        }
        for (int i = from; i <= highest; i++) {
            current = append(current, i);
            pick(i, highest);
            current = current.to(len(current) - 1);
        }
    }

    public static void main(String[] args) {
        var d = new DominoPairs();
        d.pick(0, 2);
        println(d.flat);
    }
}
