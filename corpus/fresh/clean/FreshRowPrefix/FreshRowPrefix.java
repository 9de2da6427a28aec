// The helper builds a new prefix on every call, so the two bounds never share an array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FreshRowPrefix {
    static ByteSlice rowPrefix(int row) {
        return append(make(BYTE, 0, 16), 'r', row);
    }

    public static void main(String[] args) {
        ByteSlice start = append(rowPrefix(7), 0);
        ByteSlice end = append(rowPrefix(7), 255);
        println(start, end);
    }
}
