// Every row should gain a source column, but only the loop variable is extended.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ExportSourceColumn {
    static void addColumn(GoSlice<GoSlice<String>> rows, String cell) {
        for (GoSlice<String> row : rows) {
            row = append(row, cell); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        var rows = sliceOf(sliceType(STRING), strings("bolt", "40"), strings("nut", "75"));
        addColumn(rows, "depot");
        println(rows);
    }
}
