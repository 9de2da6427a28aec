// The mutating method is called on the loop's copy on purpose, to ask which tanks would overflow.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RainForecast {
    static class Tank {
        long litres;

        void fill(long amount) {
            litres += amount;
        }

        boolean overflows() {
            return litres > 100;
        }
    }

    public static void main(String[] args) {
        GoSlice<Tank> tanks = make(struct(Tank.class), 2);
        tanks.ref(0).fill(90);
        int atRisk = 0;
        for (Tank t : tanks) {
            t.fill(25);
            if (t.overflows()) {
                atRisk++;
            }
        }
        println(atRisk, tanks.get(0).litres);
    }
}
