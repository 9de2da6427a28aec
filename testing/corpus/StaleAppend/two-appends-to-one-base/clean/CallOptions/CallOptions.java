// The shared options are appended to a fresh literal, so they are only ever read.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CallOptions {
    record Call(GoSlice<String> options) {}

    static Call prepare(String method, GoSlice<String> options) {
        options = appendAll(strings("method=" + method), options);
        options = append(options, "trace");
        return new Call(options);
    }

    public static void main(String[] args) {
        var common = append(make(STRING, 0, 8), "tls", "retry");
        Call get = prepare("get", common);
        Call put = prepare("put", common);
        println(get.options(), put.options(), common);
    }
}
