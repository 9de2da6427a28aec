// Listing the standbys should leave the cluster alone, but the primary vanishes from it and the last node doubles.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FailoverCandidates {
    static class Cluster {
        GoSlice<String> nodes = strings("oslo", "rome", "lima");
    }

    static GoSlice<String> except(GoSlice<String> names, String name) {
        int i = Slices.index(names, name);
        if (i < 0) {
            return names;
        }
        return appendAll(names.to(i), names.from(i + 1)); // want: StaleAppend
    }

    public static void main(String[] args) {
        Cluster c = new Cluster();
        var standbys = except(c.nodes, "oslo"); // want: StaleAppend
        println("standbys", standbys);
        println("cluster", c.nodes);
    }
}
