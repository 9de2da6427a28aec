// Each column should widen to its longest cell, but the widths are written to the loop's copies.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SeedCatalogueColumns {
    static class Column {
        long width;
    }

    static class Table {
        final StructSlice<Column> columns = make(struct(Column.class), 2);

        void measure(GoSlice<String> row) {
            for (var each : columns.range()) {
                Column c = each.value();
                c.width = Math.max(c.width, len(row.get(each.index()))); // want: RangeCopyWrite
            }
        }
    }

    public static void main(String[] args) {
        Table t = new Table();
        t.measure(strings("leek", "march"));
        t.measure(strings("parsnip", "may"));
        println(t.columns.get(0).width, t.columns.get(1).width);
    }
}
