// The scan should run from the lowest key of the table to the highest, but both bounds end in 255.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ScanBounds {
    record Bounds(ByteSlice start, ByteSlice end) {}

    static ByteSlice tablePrefix(int table) {
        return append(make(BYTE, 0, 16), 't', table);
    }

    static Bounds wholeTable(int table) {
        ByteSlice prefix = tablePrefix(table);
        return new Bounds(append(prefix, 0), append(prefix, 255)); // want: StaleAppend
    }

    public static void main(String[] args) {
        Bounds b = wholeTable(7);
        println(b.start(), b.end());
    }
}
