// The batch should hold one key per account, but both keys share the table prefix's array and name the second account.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LedgerWriteBatch {
    static class Batch {
        GoSlice<ByteSlice> keys = nil(sliceType(BYTE));

        void put(ByteSlice key) {
            keys = append(keys, key);
        }
    }

    static ByteSlice table(String name) {
        return append(appendAll(make(BYTE, 0, 24), name), '/');
    }

    public static void main(String[] args) {
        ByteSlice prefix = table("balance");
        Batch batch = new Batch();
        batch.put(appendAll(prefix, "ann"));
        batch.put(appendAll(prefix, "bob")); // want: StaleAppend
        for (ByteSlice key : batch.keys) {
            println(string(key));
        }
    }
}
