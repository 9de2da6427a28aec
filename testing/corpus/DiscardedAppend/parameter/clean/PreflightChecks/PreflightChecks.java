// The helper extends its parameter and then stores it in the report, where the caller reads it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PreflightChecks {
    static class Report {
        GoSlice<String> faults = nil(STRING);
    }

    static void check(Report report, GoSlice<String> faults, long fuel) {
        if (fuel < 20) {
            faults = append(faults, "low fuel");
        }
        report.faults = faults;
    }

    public static void main(String[] args) {
        var report = new Report();
        check(report, make(STRING, 0, 4).append("worn tyre"), 5);
        println(len(report.faults), report.faults);
    }
}
