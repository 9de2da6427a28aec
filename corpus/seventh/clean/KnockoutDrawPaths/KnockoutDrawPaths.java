// The paths are stored during the recursion, but the helper gives each one an array of its own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KnockoutDrawPaths {
    static GoSlice<String> extend(GoSlice<String> path, String step) {
        GoSlice<String> longer = make(STRING, len(path) + 1);
        copy(longer, path);
        longer.set(len(path), step);
        return longer;
    }

    static GoSlice<GoSlice<String>> outcomes(GoSlice<GoSlice<String>> all, GoSlice<String> path, int rounds) {
        if (rounds == 0) {
            return append(all, path);
        }
        all = append(all, extend(path, "lose"));
        return outcomes(all, extend(path, "win"), rounds - 1);
    }

    public static void main(String[] args) {
        println(outcomes(nil(sliceType(STRING)), nil(STRING), 4));
    }
}
