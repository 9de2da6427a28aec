// The request should gain a default header, but it is added to the parameter after the field was set.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DefaultHeaders {
    static class Request {
        final GoSlice<String> headers;

        Request(GoSlice<String> headers) {
            this.headers = headers;
            if (!Slices.contains(headers, "accept")) {
                headers = append(headers, "accept"); // want: DiscardedAppend
            }
        }
    }

    public static void main(String[] args) {
        println(new Request(strings("host")).headers);
    }
}
