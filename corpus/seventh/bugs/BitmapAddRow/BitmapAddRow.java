// The top row should get a lit pixel, but it is written through a view taken before the bitmap grew.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BitmapAddRow {
    static LongSlice addRow(LongSlice pixels, int width) {
        return appendAll(pixels, make(INT, width));
    }

    public static void main(String[] args) {
        LongSlice pixels = ints(0, 0, 0, 0, 0, 0);
        LongSlice topRow = pixels.to(3);
        pixels = addRow(pixels, 3); // want: StaleAlias
        topRow.set(1, 9); // want: StaleAlias
        println(pixels);
    }
}
