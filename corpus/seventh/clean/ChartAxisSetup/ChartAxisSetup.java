// Each pointer is finished with before the next element is added.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ChartAxisSetup {
    static class Axis {
        long low, high;
    }

    static class Plot {
        GoSlice<Axis> axes = nil(struct(Axis.class));

        Axis addAxis() {
            axes = append(axes, new Axis());
            return axes.ref(len(axes) - 1);
        }
    }

    public static void main(String[] args) {
        Plot p = new Plot();
        Axis x = p.addAxis();
        x.high = 24;
        Axis y = p.addAxis();
        y.low = -10;
        y.high = 40;
        println(p.axes.get(0).high, p.axes.get(1).low, p.axes.get(1).high);
    }
}
