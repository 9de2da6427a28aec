// The shared options come from a function that builds a new slice on every call.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class PrinterTrays {
    static GoSlice<String> common(boolean duplex) {
        var options = append(make(STRING, 0, 8), "a4");
        return duplex ? append(options, "duplex") : options;
    }

    public static void main(String[] args) {
        List<GoSlice<String>> jobs = new ArrayList<>();
        for (String tray : strings("upper", "lower")) {
            jobs.add(append(common(true), tray));
        }
        println(jobs.get(0), jobs.get(1));
    }
}
