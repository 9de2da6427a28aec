// The album should keep each year once, but the shortened slice is dropped and the old length remains.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StampAlbumYears {
    static class Album {
        LongSlice years = nil(INT);

        void absorb(LongSlice more) {
            years = appendAll(years, more);
            Slices.sort(years);
            Slices.compact(years); // want: DiscardedAppend
        }
    }

    public static void main(String[] args) {
        Album a = new Album();
        a.absorb(ints(1953, 1924, 1966));
        a.absorb(ints(1966, 1924));
        println(len(a.years), "years from", a.years.at(0));
    }
}
