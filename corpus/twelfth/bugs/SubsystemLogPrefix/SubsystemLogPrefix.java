// Each child logger should print its own field, but the disk logger prints the field of the network logger.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SubsystemLogPrefix {
    record Logger(ByteSlice context) {
        Logger with(String key, String value) {
            return new Logger(context.appendAll(key + "=" + value + " ")); // want: StaleAppend
        }

        void info(String message) {
            println(string(context) + message);
        }
    }

    public static void main(String[] args) {
        Logger app = new Logger(make(BYTE, 0, 128)).with("app", "store");
        Logger disk = app.with("sub", "hdd");
        Logger net = app.with("sub", "net"); // want: StaleAppend
        disk.info("mounted");
        net.info("listening");
    }
}
