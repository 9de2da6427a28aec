// Each rendition should keep its own size option, but all of them end up with the last one.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;

public class EncoderRenditions {
    record Job(String name, GoSlice<String> options) {}

    static List<Job> plan(boolean mute, GoSlice<String> sizes) {
        var common = strings("-y", "-strict");
        if (mute) {
            common = common.append("-an");
        }
        List<Job> jobs = new ArrayList<>();
        for (String size : sizes) {
            jobs.add(new Job(size, common.append("-s=" + size))); // want: StaleAppend
        }
        return jobs;
    }

    public static void main(String[] args) {
        for (Job j : plan(true, strings("480", "720"))) {
            println(j.name(), j.options());
        }
    }
}
