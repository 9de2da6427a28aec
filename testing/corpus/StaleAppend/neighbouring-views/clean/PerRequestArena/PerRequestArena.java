// The arena's pieces are capped, and it is reset only between requests, when none is in use.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PerRequestArena {
    static final class Arena {
        private LongSlice block = make(INT, 0, 16);

        LongSlice keep(LongSlice values) {
            int start = len(block);
            block = appendAll(block, values);
            return block.slice(start, len(block), len(block));
        }

        void reset() {
            block = block.to(0);
        }
    }

    static void serve(Arena a, long id) {
        LongSlice header = a.keep(ints(id, 1));
        LongSlice body = a.keep(ints(id * 10, id * 20));
        header = append(header, len(body));
        println(header, body);
    }

    public static void main(String[] args) {
        Arena a = new Arena();
        for (long id = 1; id <= 3; id++) {
            serve(a, id);
            a.reset();
        }
    }
}
