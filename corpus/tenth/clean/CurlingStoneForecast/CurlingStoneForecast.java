// The loop's copy is slid forward on purpose, to see where each stone would stop without moving it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CurlingStoneForecast {
    static class Stone {
        long at, speed;

        void slide() {
            at += speed;
            speed /= 2;
        }
    }

    static long furthest(StructSlice<Stone> stones) {
        long best = 0;
        for (Stone s : stones) {
            while (s.speed > 0) {
                s.slide();
            }
            best = Math.max(best, s.at);
        }
        return best;
    }

    public static void main(String[] args) {
        StructSlice<Stone> stones = make(struct(Stone.class), 2);
        stones.ref(0).speed = 9;
        stones.ref(1).speed = 12;
        println(furthest(stones), stones.get(1).at);
    }
}
