// The buffer goes back to the pool, and the caller gets a clone of its bytes.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BakeryBagLabels {
    static GoSlice<ByteSlice> pool = sliceOf(sliceType(BYTE), make(BYTE, 0, 32));

    static ByteSlice label(String loaf, long pence) {
        ByteSlice buf = pool.get(len(pool) - 1);
        pool = pool.to(len(pool) - 1);
        try {
            buf = Fmt.appendf(buf.to(0), "%s:%dp", loaf, pence);
            return Bytes.clone(buf);
        } finally {
            pool = append(pool, buf);
        }
    }

    public static void main(String[] args) {
        ByteSlice rye = label("rye", 310), cob = label("cob", 240);
        println(string(rye), string(cob));
    }
}
