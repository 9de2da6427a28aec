// The helper deletes in place, but the caller hands it a clone.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BenchOnePlayer {
    static GoSlice<String> drop(GoSlice<String> names, int i) {
        return Slices.delete(names, i, i + 1);
    }

    public static void main(String[] args) {
        var squad = strings("ada", "ben", "cal");
        var starters = drop(Slices.clone(squad), 0);
        println(starters, squad);
    }
}
