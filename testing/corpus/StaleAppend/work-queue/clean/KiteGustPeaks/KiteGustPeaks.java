// The deque is trimmed at both ends and appended to, and nothing else refers to its array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KiteGustPeaks {
    static LongSlice peaks(LongSlice gusts, int width) {
        LongSlice deque = nil(INT), out = nil(INT);
        for (int i = 0; i < len(gusts); i++) {
            while (len(deque) > 0 && gusts.at(deque.at(len(deque) - 1)) <= gusts.at(i)) {
                deque = deque.to(len(deque) - 1);
            }
            deque = deque.append(i);
            if (deque.at(0) <= i - width) {
                deque = deque.from(1);
            }
            if (i >= width - 1) {
                out = out.append(gusts.at(deque.at(0)));
            }
        }
        return out;
    }

    public static void main(String[] args) {
        println(peaks(ints(12, 19, 14, 11, 9, 22, 16, 17), 3));
    }
}
