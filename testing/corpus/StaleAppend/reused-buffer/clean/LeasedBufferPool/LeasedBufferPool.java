// Two buffers are on lease at once, and each goes back to the pool only after its last use.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LeasedBufferPool {
    static class Pool {
        private GoSlice<ByteSlice> free = nil(sliceType(BYTE));
        long made;

        ByteSlice get() {
            if (len(free) == 0) {
                made++;
                return make(BYTE, 0, 32);
            }
            ByteSlice b = free.get(len(free) - 1);
            free = free.to(len(free) - 1);
            return b;
        }

        void put(ByteSlice b) {
            free = append(free, b.to(0));
        }
    }

    public static void main(String[] args) {
        Pool p = new Pool();
        for (String city : strings("Oslo", "Lima", "Pune")) {
            ByteSlice head = appendAll(p.get(), "to:");
            ByteSlice body = appendAll(p.get(), city);
            println(string(head), string(body));
            p.put(head);
            p.put(body);
        }
        println(p.made);
    }
}
