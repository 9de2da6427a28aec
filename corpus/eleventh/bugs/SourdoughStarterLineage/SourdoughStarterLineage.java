// Each starter should record its parent's line plus itself, but two offshoots of one parent end in the same name.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SourdoughStarterLineage {
    static final GoMap<String, GoSlice<String>> lineage = makeMap(STRING, sliceType(STRING));

    static void split(String parent, String child) {
        lineage.set(child, lineage.get(parent).append(child)); // want: StaleAppend
    }

    public static void main(String[] args) {
        split("", "rye");
        split("rye", "spelt");
        split("spelt", "white");
        split("white", "pizza");
        split("white", "bagel"); // want: StaleAppend
        println(lineage.get("pizza"), lineage.get("bagel"));
    }
}
