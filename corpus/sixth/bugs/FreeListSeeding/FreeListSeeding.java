// The pool should hand out ports from 8000, but its free list starts with as many zeros as ports.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FreeListSeeding {
    static final class PortPool {
        private LongSlice free;

        PortPool(long first, int count) {
            free = make(INT, count); // want: MakeThenAppend
            for (int i = 0; i < count; i++) {
                release(first + i); // want: MakeThenAppend
            }
        }

        void release(long port) {
            free = append(free, port); // want: MakeThenAppend
        }

        long acquire() {
            long port = free.at(0);
            free = free.from(1);
            return port;
        }
    }

    public static void main(String[] args) {
        PortPool p = new PortPool(8000, 3);
        for (int i = 0; i < 2; i++) {
            println(p.acquire());
        }
    }
}
