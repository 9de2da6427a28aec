// Short rows should be padded to the table's width, but only the loop variable grows.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.List;

public class PadShortRows {
    static void pad(List<GoSlice<String>> rows, int width) {
        for (GoSlice<String> row : rows) {
            if (len(row) < width) {
                row = appendAll(row, Slices.repeat(strings("-"), width - len(row))); // want: DiscardedAppend
            }
        }
    }

    public static void main(String[] args) {
        List<GoSlice<String>> rows = List.of(strings("a", "b", "c"), strings("d"));
        pad(rows, 3);
        println(rows.get(0), rows.get(1));
    }
}
