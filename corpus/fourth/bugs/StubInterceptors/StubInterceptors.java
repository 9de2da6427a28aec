// Each stub should run the channel's interceptors and then its own, but billing gets the cache meant for search.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class StubInterceptors {
    static class Stub {
        final GoSlice<String> chain;

        Stub(GoSlice<String> inherited, GoSlice<String> own) {
            chain = appendAll(inherited, own); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        GoSlice<String> channel = nil(STRING);
        for (String name : strings("retry", "trace", "auth")) {
            channel = append(channel, name);
        }
        Stub billing = new Stub(channel, strings("audit"));
        Stub search = new Stub(channel, strings("cache")); // want: StaleAppend
        println(billing.chain, search.chain);
    }
}
