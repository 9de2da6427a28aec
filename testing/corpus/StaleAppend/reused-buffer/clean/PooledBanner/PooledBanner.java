// The buffer goes back to the pool on return, but the caller receives a clone made before that.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayDeque;
import java.util.Deque;

public class PooledBanner {
    static final Deque<ByteSlice> pool = new ArrayDeque<>();

    static ByteSlice banner(String title) {
        ByteSlice buf = pool.isEmpty() ? make(BYTE, 0, 32) : pool.pop();
        try {
            buf = appendAll(append(buf, '#'), title);
            return Bytes.clone(buf);
        } finally {
            pool.push(buf.to(0));
        }
    }

    public static void main(String[] args) {
        ByteSlice first = banner("news");
        ByteSlice second = banner("jobs");
        println(string(first), string(second));
    }
}
