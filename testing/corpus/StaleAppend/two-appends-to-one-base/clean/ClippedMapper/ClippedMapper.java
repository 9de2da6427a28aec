// The function is bound to a clipped slice, so every call of it allocates.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.List;
import java.util.function.Function;

public class ClippedMapper {
    static List<GoSlice<String>> labelSets(GoSlice<String> common, List<String> statuses) {
        Function<String, GoSlice<String>> extend = Slices.clip(common)::append;
        return statuses.stream().map(extend).toList();
    }

    public static void main(String[] args) {
        GoSlice<String> common = append(make(STRING, 0, 8), "api", "get");
        for (GoSlice<String> labels : labelSets(common, List.of("200", "404"))) {
            println(labels);
        }
    }
}
