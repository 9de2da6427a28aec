// Each guest should keep their own stub, but the buffer goes back to the pool while the caller still holds it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CloakroomStubPool {
    static GoSlice<ByteSlice> pool = sliceOf(sliceType(BYTE), make(BYTE, 0, 32));

    static ByteSlice stub(String guest) {
        ByteSlice buf = pool.get(len(pool) - 1);
        pool = pool.to(len(pool) - 1);
        try {
            buf = appendAll(appendAll(buf, "coat of "), guest); // want: StaleAppend
            return buf;
        } finally {
            pool = append(pool, buf.to(0));
        }
    }

    public static void main(String[] args) {
        ByteSlice first = stub("Ida");
        ByteSlice second = stub("Max"); // want: StaleAppend
        println(string(first), string(second));
    }
}
