// Mapping the statuses should give one label set for each, but all the sets end in the last status.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.List;

public class MappedLabelSets {
    static List<GoSlice<String>> labelSets(GoSlice<String> common, List<String> statuses) {
        return statuses.stream().map(common::append).toList(); // want: StaleAppend
    }

    public static void main(String[] args) {
        GoSlice<String> common = Slices.grow(strings("api", "get"), 1);
        for (GoSlice<String> labels : labelSets(common, List.of("200", "404", "500"))) { // want: StaleAppend
            println(labels);
        }
    }
}
