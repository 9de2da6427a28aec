// The scan should run from the lowest to the highest key of the table, but both limits end in 255.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TableScanLimits {
    static ByteSlice tablePrefix(int table) {
        ByteSlice prefix = make(BYTE, 0, 16);
        return append(prefix, 't', table);
    }

    static void scan(ByteSlice low, ByteSlice high) {
        println("from", low, "to", high);
    }

    public static void main(String[] args) {
        ByteSlice prefix = tablePrefix(7);
        scan(append(prefix, 0), append(prefix, 255)); // want: StaleAppend
    }
}
