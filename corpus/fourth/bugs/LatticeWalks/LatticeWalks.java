// Every walk across the grid should be listed once, but the southward step overwrites the eastward one in stored walks.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LatticeWalks {
    static GoSlice<ByteSlice> walks(ByteSlice moves, int east, int south) {
        if (east == 0 && south == 0) {
            return sliceOf(sliceType(BYTE), moves); // want: StaleAppend
        }
        GoSlice<ByteSlice> all = nil(sliceType(BYTE));
        if (east > 0) {
            all = appendAll(all, walks(append(moves, 'E'), east - 1, south)); // want: StaleAppend
        }
        if (south > 0) {
            all = appendAll(all, walks(append(moves, 'S'), east, south - 1)); // want: StaleAppend
        }
        return all;
    }

    public static void main(String[] args) {
        for (ByteSlice w : walks(make(BYTE, 0, 8), 2, 1)) {
            println(string(w));
        }
    }
}
