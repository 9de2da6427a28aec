// The one blank entry from make is deliberate, so that months can be looked up from 1.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MonthNumbering {
    static final int MONTHS = 3;

    public static void main(String[] args) {
        var year = strings("jan", "feb", "mar", "apr");
        var names = make(STRING, 1, MONTHS + 1);
        for (int i = 0; i < MONTHS; i++) {
            names = names.append(year.get(i));
        }
        println(names.get(1), names.get(MONTHS));
    }
}
