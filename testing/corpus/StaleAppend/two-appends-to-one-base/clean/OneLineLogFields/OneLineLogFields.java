// Each call borrows the spare room after the logger's fields, and has printed the line before it returns.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OneLineLogFields {
    static class Logger {
        private GoSlice<String> fields = make(STRING, 0, 8);

        void bind(String field) {
            fields = append(fields, field);
        }

        void log(String message) {
            var line = append(fields, "msg=" + message);
            println(line);
        }
    }

    public static void main(String[] args) {
        Logger l = new Logger();
        l.bind("app=kiln");
        l.log("heating");
        l.bind("batch=4");
        l.log("cooling");
        l.log("done");
    }
}
