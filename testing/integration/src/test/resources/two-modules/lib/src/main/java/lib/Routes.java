package lib;

import static dev.goslice.Go.*;

import dev.goslice.GoSlice;

public class Routes {
    public static GoSlice<String> extend(GoSlice<String> route, String stop) {
        return append(route, stop);
    }
}
