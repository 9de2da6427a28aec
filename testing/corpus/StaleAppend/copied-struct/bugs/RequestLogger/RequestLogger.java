// Each child logger should carry its own user, but ann's lines are logged as bob's.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RequestLogger {
    static class Logger {
        private GoSlice<String> fields = nil(STRING);

        Logger with(String field) {
            Logger child = new Logger();
            child.fields = fields.append(field); // want: StaleAppend
            return child;
        }

        void info(String message) {
            println(message, fields);
        }
    }

    public static void main(String[] args) {
        Logger base = new Logger().with("app=shop").with("env=prod").with("zone=eu");
        Logger ann = base.with("user=ann");
        Logger bob = base.with("user=bob"); // want: StaleAppend
        ann.info("login");
        bob.info("logout");
    }
}
