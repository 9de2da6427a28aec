// Only repeated rows should be skipped, but the previous row is the cursor's own buffer and always equals the current one.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.Iterator;

public class CursorDuplicates {
    static class Cursor implements Iterator<LongSlice> {
        private final LongSlice cells = ints(1, 1, 1, 1, 2, 5, 3, 8);
        private LongSlice row = make(INT, 0, 2);
        private int pos;

        @Override
        public boolean hasNext() {
            return pos < len(cells);
        }

        @Override
        public LongSlice next() {
            row = appendAll(row.to(0), cells.slice(pos, pos + 2)); // want: StaleAppend
            pos += 2;
            return row;
        }
    }

    public static void main(String[] args) {
        LongSlice previous = nil(INT);
        for (Cursor c = new Cursor(); c.hasNext(); ) {
            LongSlice row = c.next(); // want: StaleAppend
            if (!Slices.equal(row, previous)) {
                println(row);
            }
            previous = row; // want: StaleAppend
        }
    }
}
