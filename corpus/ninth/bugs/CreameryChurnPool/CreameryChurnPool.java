// Each churn should get its own tag, but the first tag's buffer is back in the pool and is reused for the second.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CreameryChurnPool {
    static class Pool {
        private GoSlice<ByteSlice> free = nil(sliceType(BYTE));

        ByteSlice get() {
            if (len(free) == 0) {
                return make(BYTE, 0, 64);
            }
            ByteSlice buf = free.get(len(free) - 1);
            free = free.to(len(free) - 1);
            return buf.to(0);
        }

        void put(ByteSlice buf) {
            free = append(free, buf);
        }
    }

    static ByteSlice tag(Pool p, String farm) {
        ByteSlice buf = p.get();
        buf = appendAll(buf, "churn:"); // want: StaleAppend
        buf = appendAll(buf, farm); // want: StaleAppend
        p.put(buf);
        return buf;
    }

    public static void main(String[] args) {
        Pool p = new Pool();
        ByteSlice morning = tag(p, "holt");
        ByteSlice evening = tag(p, "dene"); // want: StaleAppend
        println(string(morning), string(evening));
    }
}
