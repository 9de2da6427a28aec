// The logger is cloned with its fields clipped, so extending the clone never touches a sibling.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class GlassblowerShiftLog {
    static class Logger {
        GoSlice<String> fields = nil(STRING);

        Logger fork() {
            Logger l = new Logger();
            l.fields = Slices.clip(fields);
            return l;
        }

        Logger with(String field) {
            Logger child = fork();
            child.fields = append(child.fields, field);
            return child;
        }
    }

    public static void main(String[] args) {
        Logger shop = new Logger().with("shop=east").with("day=fri").with("shift=early");
        Logger furnace = shop.with("at=furnace");
        Logger lehr = shop.with("at=lehr");
        println(furnace.fields, lehr.fields);
    }
}
