// Chunks from the slices package are clipped, so adding a caller to one leaves the next alone.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CeilidhSetChunks {
    static GoSlice<String> withCaller(GoSlice<String> set) {
        return append(set, "caller");
    }

    static GoSlice<GoSlice<String>> arrange(GoSlice<String> dancers, int size) {
        GoSlice<GoSlice<String>> sets = nil(sliceType(STRING));
        for (GoSlice<String> set : Slices.chunk(dancers, size)) {
            sets = append(sets, withCaller(set));
        }
        return sets;
    }

    public static void main(String[] args) {
        var dancers = strings("ailsa", "blair", "cora", "drew", "effie");
        println(arrange(dancers, 2), dancers);
    }
}
