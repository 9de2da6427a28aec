// The longest title that fits should be chosen, but a later attempt that is rejected overwrites it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LongestTitle {
    static ByteSlice title(GoSlice<String> endings, int width) {
        ByteSlice stem = make(BYTE, 0, 64).appendAll("The ");
        ByteSlice best = stem;
        for (String ending : endings) {
            ByteSlice attempt = stem.appendAll(ending); // want: StaleAppend
            if (len(attempt) > width || len(attempt) <= len(best)) {
                continue;
            }
            best = attempt;
        }
        return best;
    }

    public static void main(String[] args) {
        println(string(title(strings("Sea", "River", "Archipelago"), 10)));
    }
}
