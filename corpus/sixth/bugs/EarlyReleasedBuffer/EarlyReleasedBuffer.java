// Each rendered label should stay intact, but its buffer goes back to the pool while the caller holds it.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayDeque;
import java.util.Deque;

public class EarlyReleasedBuffer {
    static class Pool {
        private final Deque<ByteSlice> free = new ArrayDeque<>();

        ByteSlice get() {
            return free.isEmpty() ? make(BYTE, 0, 32) : free.pop().to(0);
        }

        void put(ByteSlice b) {
            free.push(b);
        }
    }

    static ByteSlice render(Pool p, String city) {
        ByteSlice b = p.get();
        b = appendAll(b, "to:"); // want: StaleAppend
        b = appendAll(b, city); // want: StaleAppend
        p.put(b); // want: StaleAppend
        return b;
    }

    public static void main(String[] args) {
        Pool p = new Pool();
        ByteSlice first = render(p, "Oslo");
        ByteSlice second = render(p, "Lima"); // want: StaleAppend
        println(string(first), string(second));
    }
}
