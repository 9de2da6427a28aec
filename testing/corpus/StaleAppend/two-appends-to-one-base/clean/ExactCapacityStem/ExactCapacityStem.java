// The stem is filled to exactly the capacity it was made with, so both extensions allocate.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ExactCapacityStem {
    static void bounds(ByteSlice table, ByteSlice row) {
        ByteSlice stem = make(BYTE, 0, len(table) + 1 + len(row));
        stem = appendAll(stem, table);
        stem = append(stem, '/');
        stem = appendAll(stem, row);
        ByteSlice low = append(stem, '0');
        ByteSlice high = append(stem, '9');
        println(string(low), string(high));
    }

    public static void main(String[] args) {
        bounds(fromString("users"), fromString("ann"));
    }
}
