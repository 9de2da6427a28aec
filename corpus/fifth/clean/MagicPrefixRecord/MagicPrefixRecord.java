// The record is made with a length for its magic number and size, which are filled in around the appends.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MagicPrefixRecord {
    static void stamp(ByteSlice record, long size) {
        copy(record, "RC");
        record.set(2, (int) (size) & 0xFF);
    }

    static ByteSlice encode(GoSlice<String> fields) {
        ByteSlice record = make(BYTE, 3);
        for (String field : fields) {
            record = appendAll(record, field);
            record = append(record, 0);
        }
        stamp(record, len(record) - 3);
        return record;
    }

    public static void main(String[] args) {
        println(encode(strings("ab", "c")));
    }
}
