// Each record is a view of the reader's buffer, and the driver has finished with it before asking for the next.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BorrowedRecordFields {
    record Row(long line, LongSlice cells) {}

    static class Reader {
        private LongSlice input;
        private LongSlice cells = nil(INT);
        private long line;

        Reader(LongSlice input) {
            this.input = input;
        }

        private long take() {
            long v = input.at(0);
            input = input.from(1);
            return v;
        }

        Row next() {
            cells = cells.to(0);
            for (long v = take(); v != 0; v = take()) {
                cells = append(cells, v);
            }
            return new Row(++line, cells);
        }
    }

    public static void main(String[] args) {
        Reader r = new Reader(ints(3, 4, 0, 9, 1, 2, 0, 5, 0));
        LongSlice widest = nil(INT);
        while (len(r.input) > 0) {
            Row rec = r.next();
            println(rec.line(), rec.cells());
            if (len(rec.cells()) > len(widest)) {
                widest = appendAll(widest.to(0), rec.cells());
            }
        }
        println(widest);
    }
}
