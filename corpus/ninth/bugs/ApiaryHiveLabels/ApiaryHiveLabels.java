// Each sample should carry the label of its own hive, but all carry the last hive's.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ApiaryHiveLabels {
    record Sample(GoSlice<String> labels, long grams) {}

    static class Collector {
        private final GoSlice<String> common;

        Collector(String site, GoSlice<String> extra) {
            var labels = strings("job=scales", "site=" + site);
            common = appendAll(labels, extra);
        }

        Sample measure(long hive, long grams) {
            return new Sample(append(common, "hive=" + hive), grams); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Collector c = new Collector("heath", strings("season=may"));
        StructSlice<Sample> scrape = nil(struct(Sample.class));
        for (var each : ints(410, 385, 502).range()) {
            scrape = append(scrape, c.measure(each.index(), each.value())); // want: StaleAppend
        }
        for (Sample s : scrape) {
            println(s.labels(), s.grams());
        }
    }
}
