// A tray should be sent when it holds three oysters, but it is made with three blanks and goes after the first.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OysterTrayBatcher {
    static class Batcher {
        private final int limit;
        private LongSlice tray;

        Batcher(int limit) {
            this.limit = limit;
            tray = make(INT, limit); // want: MakeThenAppend
        }

        void add(long grams) {
            tray = append(tray, grams); // want: MakeThenAppend
            if (len(tray) >= limit) {
                println("send", tray);
                tray = nil(INT);
            }
        }
    }

    public static void main(String[] args) {
        Batcher b = new Batcher(3);
        for (long grams : ints(82, 91, 77, 88)) {
            b.add(grams);
        }
    }
}
