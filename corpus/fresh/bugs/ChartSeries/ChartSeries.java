// The first series should be made thicker, but its pointer dates from before the second series moved the array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChartSeries {
    static class Series {
        long width;
    }

    static class Chart {
        GoSlice<Series> series = nil(struct(Series.class));

        Series add() {
            series = append(series, new Series()); // want: StaleAlias
            return series.ref(len(series) - 1);
        }
    }

    public static void main(String[] args) {
        Chart chart = new Chart();
        Series sales = chart.add();
        Series costs = chart.add(); // want: StaleAlias
        sales.width = 3; // want: StaleAlias
        costs.width = 1;
        println(chart.series.get(0).width, chart.series.get(1).width);
    }
}
