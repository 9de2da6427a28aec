// Two buffers are out of the pool at once, but each is taken off the free list and returned only after its last use.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PickleJarPool {
    static class Pool {
        private GoSlice<ByteSlice> free = nil(sliceType(BYTE));

        ByteSlice get() {
            int n = len(free);
            if (n == 0) {
                return make(BYTE, 0, 64);
            }
            ByteSlice buf = free.get(n - 1);
            free = free.to(n - 1);
            return buf;
        }

        void put(ByteSlice buf) {
            free = append(free, buf.to(0));
        }
    }

    static void label(Pool p, String contents, String year) {
        ByteSlice front = appendAll(p.get(), contents);
        ByteSlice lid = appendAll(p.get(), year);
        println(string(front), string(lid));
        p.put(front);
        p.put(lid);
    }

    public static void main(String[] args) {
        Pool p = new Pool();
        label(p, "gherkin", "2019");
        label(p, "walnut", "2021");
    }
}
