// Each alarm should notify the staff and its own keeper, but both callbacks notify the last keeper.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GreenhouseAlarms {
    static Runnable alarm(String zone, GoSlice<String> staff, String keeper) {
        GoSlice<String> recipients = append(staff, keeper); // want: StaleAppend
        return () -> println(zone, recipients);
    }

    public static void main(String[] args) {
        var staff = append(make(STRING, 0, 4), "desk");
        Runnable ferns = alarm("ferns", staff, "ivy");
        Runnable cacti = alarm("cacti", staff, "sam"); // want: StaleAppend
        ferns.run();
        cacti.run();
    }
}
