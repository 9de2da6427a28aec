// Every call appends to the logger's shared fields, but the line is printed before the next call reuses the slot.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AuditLinePrinter {
    static class Logger {
        private GoSlice<String> fields = make(STRING, 0, 8);

        void tag(String field) {
            fields = append(fields, field);
        }

        void log(String message) {
            GoSlice<String> line = append(fields, "msg=" + message);
            println(line);
        }
    }

    public static void main(String[] args) {
        Logger l = new Logger();
        l.tag("app=till");
        l.log("open");
        l.log("sale");
        l.tag("shift=2");
        l.log("close");
    }
}
