// Each client should keep its own host option, but the constructor appends to the caller's list and both get the last host.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MirrorClientOptions {
    static class Client {
        final GoSlice<String> options;

        Client(String host, GoSlice<String> options) {
            this.options = append(options, "host=" + host); // want: StaleAppend
        }
    }

    static GoSlice<String> common(boolean secure) {
        GoSlice<String> options = strings("retry=3", "gzip");
        if (secure) {
            options = append(options, "tls");
        }
        return options;
    }

    public static void main(String[] args) {
        GoSlice<String> options = common(true);
        Client primary = new Client("north", options);
        Client mirror = new Client("south", options); // want: StaleAppend
        println(primary.options, mirror.options);
    }
}
