// The struct is copied shallowly, but its slice field is replaced by a clone before anyone appends to it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DeepCopiedJobs {
    static class Job {
        long retries;
        GoSlice<String> env = make(STRING, 0, 8);

        Job deepCopy() {
            Job twin = copyOf(this);
            twin.env = Slices.clone(twin.env);
            return twin;
        }
    }

    public static void main(String[] args) {
        Job template = new Job();
        template.env = append(template.env, "TZ=UTC", "LANG=C", "LOG=1");
        Job nightly = template.deepCopy(), hourly = template.deepCopy();
        nightly.env = append(nightly.env, "FULL=1");
        hourly.env = append(hourly.env, "FULL=0");
        println(template.env, nightly.env, hourly.env);
    }
}
