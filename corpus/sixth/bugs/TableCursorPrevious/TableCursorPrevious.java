// The cursor should skip only repeated keys, but the previous key is the buffer that the next is decoded into.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TableCursorPrevious {
    static class Cursor {
        private GoSlice<String> rows;
        private ByteSlice key = nil(BYTE);
        private ByteSlice prev = nil(BYTE);

        Cursor(GoSlice<String> rows) {
            this.rows = rows;
        }

        boolean advance() {
            if (len(rows) == 0) {
                return false;
            }
            prev = key;
            decode(rows.get(0)); // want: StaleAppend
            rows = rows.from(1);
            return true;
        }

        private void decode(String row) {
            key = key.to(0).appendAll(row); // want: StaleAppend
        }

        boolean repeated() {
            return Bytes.equal(key, prev);
        }
    }

    public static void main(String[] args) {
        var c = new Cursor(strings("ant", "ant", "bee", "wasp"));
        while (c.advance()) { // want: StaleAppend
            if (!c.repeated()) {
                println(string(c.key));
            }
        }
    }
}
