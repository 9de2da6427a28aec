// Each kind of hive should add its own check to the common ones, but both forms end with the top-bar check.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BeehiveInspectionForms {
    static class Hive {
        GoSlice<String> common;

        GoSlice<String> checks() { return common; }
    }

    static class Kind extends Hive {
        final String extra;

        Kind(GoSlice<String> common, String extra) {
            this.common = common;
            this.extra = extra;
        }

        @Override
        GoSlice<String> checks() {
            return super.checks().append(extra); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        var common = make(STRING, 0, 8).append("queen", "mites");
        Hive framed = new Kind(common, "frames"), topBar = new Kind(common, "comb");
        println(framed.checks(), topBar.checks()); // want: StaleAppend
    }
}
