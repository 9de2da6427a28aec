// Each greeting should stay valid, but its buffer goes back to the pool on return and the next call writes over it.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayDeque;
import java.util.Deque;

public class PooledGreeting {
    static final Deque<ByteSlice> pool = new ArrayDeque<>();

    static ByteSlice greet(String name) {
        ByteSlice buf = pool.isEmpty() ? make(BYTE, 0, 32) : pool.pop();
        try {
            buf = appendAll(buf, "hi "); // want: StaleAppend
            buf = appendAll(buf, name); // want: StaleAppend
            return buf; // want: StaleAppend
        } finally {
            pool.push(buf.to(0)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        ByteSlice first = greet("ann");
        ByteSlice second = greet("bob"); // want: StaleAppend
        println(string(first), string(second));
    }
}
