// The path is capped before each step down, so every stored path has an array of its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BracketAncestors {
    static GoSlice<LongSlice> paths = nil(sliceType(INT));

    static void descend(LongSlice path, long match) {
        path = append(path.slice(0, len(path), len(path)), match);
        if (match >= 8) {
            paths = append(paths, path);
            return;
        }
        descend(path, 2 * match);
        descend(path, 2 * match + 1);
    }

    public static void main(String[] args) {
        descend(nil(INT), 1);
        println(paths);
    }
}
