// The hits of every index should be merged, but each round starts from the local hits and only the last index counts.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GatherSearchHits {
    static GoSlice<String> gather(GoSlice<String> local, GoSlice<GoSlice<String>> indexes) {
        GoSlice<String> merged = local;
        for (GoSlice<String> hits : indexes) {
            merged = appendAll(local, hits); // want: DiscardedAppend
        }
        return merged;
    }

    public static void main(String[] args) {
        println(gather(strings("memo"), sliceOf(sliceType(STRING), strings("atlas", "map"), strings("globe"))));
    }
}
