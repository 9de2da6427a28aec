// Each kiln's logger should name its own kiln, but both name the raku kiln.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KilnFiringLog {
    static class Logger {
        GoSlice<String> fields = nil(STRING);

        Logger with(String key, String value) {
            Logger l = copyOf(this);
            l.fields = append(l.fields, key + "=" + value); // want: StaleAppend
            return l;
        }

        void info(String message) {
            println(message, fields);
        }
    }

    public static void main(String[] args) {
        Logger studio = new Logger().with("studio", "north").with("day", "tue").with("shift", "late");
        Logger bisque = studio.with("kiln", "bisque");
        Logger raku = studio.with("kiln", "raku"); // want: StaleAppend
        bisque.info("lit");
        raku.info("cooling");
    }
}
