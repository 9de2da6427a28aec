// One buffer is reused for every row, and only each row's length outlives the iteration.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CsvRowLengths {
    static ByteSlice appendRow(ByteSlice dst, GoSlice<String> cells) {
        for (int i = 0; i < len(cells); i++) {
            if (i > 0) {
                dst = append(dst, ',');
            }
            dst = appendAll(dst, cells.get(i));
        }
        return dst;
    }

    public static void main(String[] args) {
        ByteSlice buf = nil(BYTE);
        LongSlice lengths = nil(INT);
        for (var row : sliceOf(sliceType(STRING), strings("id", "name"), strings("7", "io"))) {
            buf = appendRow(buf.to(0), row);
            println(string(buf));
            lengths = append(lengths, len(buf));
        }
        println(lengths);
    }
}
