// The loop's copy has its page blanked on purpose, so that it can serve as a map key for duplicates.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StampAlbumSwaps {
    static class Stamp {
        long year, page;

        Stamp(long year, long page) {
            this.year = year;
            this.page = page;
        }
    }

    public static void main(String[] args) {
        var album = sliceOf(struct(Stamp.class), new Stamp(1953, 1), new Stamp(1966, 1), new Stamp(1953, 4));
        var copies = makeMap(struct(Stamp.class), INT);
        for (Stamp s : album) {
            s.page = 0;
            copies.add(s, 1);
        }
        println(len(copies), "designs in", album);
    }
}
