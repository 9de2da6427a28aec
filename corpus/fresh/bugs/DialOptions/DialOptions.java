// Each connection should keep its own host option, but both end up dialling the replica.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DialOptions {
    static class Connection {
        final GoSlice<String> options;

        Connection(GoSlice<String> options) {
            this.options = options;
        }
    }

    static Connection dial(String host, GoSlice<String> options) {
        options = append(options, "host=" + host); // want: StaleAppend
        return new Connection(options);
    }

    public static void main(String[] args) {
        GoSlice<String> common = strings("tls", "keepalive");
        common = append(common, "retry");
        Connection primary = dial("primary", common);
        Connection replica = dial("replica", common); // want: StaleAppend
        println(primary.options, replica.options);
    }
}
