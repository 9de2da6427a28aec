// Both doses should be on the chart, but the second is appended to a copy taken from the map.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class PatientDoseChart {
    static class Chart {
        LongSlice doses = nil(INT);
    }

    static void give(GoMap<String, Chart> charts, String patient, long mg) {
        if (charts.has(patient)) {
            Chart c = charts.get(patient);
            c.doses = append(c.doses, mg); // want: DiscardedAppend
        } else {
            Chart first = new Chart();
            first.doses = ints(mg);
            charts.set(patient, first);
        }
    }

    public static void main(String[] args) {
        GoMap<String, Chart> charts = makeMap(STRING, struct(Chart.class));
        give(charts, "kim", 200);
        give(charts, "kim", 400);
        println(charts.get("kim").doses);
    }
}
