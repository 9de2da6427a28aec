// The called numbers should be listed once each, but the shortened slice is dropped and zeros trail the list.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BingoCardTidy {
    static class Card {
        LongSlice called = ints(22, 7, 88, 7, 22);

        void tidy() {
            Slices.sort(called);
            Slices.compact(called); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        Card c = new Card();
        c.tidy();
        println(c.called);
    }
}
