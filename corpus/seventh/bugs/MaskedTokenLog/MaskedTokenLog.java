// Only the log should show a shortened token, but the stars are written into the token that is then sent.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MaskedTokenLog {
    record Session(ByteSlice token) {
        GoString describe() {
            return string(appendAll(token.to(3), "***")); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Session s = new Session(fromString("k7Qp2xVm9"));
        println("using", s.describe()); // want: StaleAppend
        println("sending", string(s.token()));
    }
}
