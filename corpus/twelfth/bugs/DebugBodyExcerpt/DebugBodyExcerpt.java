// Only the log line should be shortened, but the dots are written into the body that is then sent.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DebugBodyExcerpt {
    static void trace(ByteSlice body) {
        if (len(body) > 8) {
            body = appendAll(body.to(5), "..."); // want: StaleAppend
        }
        println("trace", string(body));
    }

    public static void main(String[] args) {
        ByteSlice body = fromString("amount=12500");
        trace(body); // want: StaleAppend
        println("send", string(body));
    }
}
