// Every idle socket should be evicted, but deleting inside the range shifts the next one past the loop.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EvictIdleSockets {
    static class Pool {
        LongSlice idleFor = ints(5, 90, 75, 10, 20);

        void evict(long limit) {
            for (var e : idleFor.range()) {
                if (e.value() > limit) {
                    idleFor = appendAll(idleFor.to(e.index()), idleFor.from(e.index() + 1)); // want: StaleAppend
                }
            }
        }
    }

    public static void main(String[] args) {
        Pool p = new Pool();
        p.evict(60);
        println(p.idleFor);
    }
}
