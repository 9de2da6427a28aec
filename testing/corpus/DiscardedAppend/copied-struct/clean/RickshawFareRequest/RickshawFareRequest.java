// The value receiver extends a clipped copy for this one send, and the caller's request is meant to stay as it was.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RickshawFareRequest {
    static class Request {
        GoSlice<String> headers = nil(STRING);

        void send(int attempt) {
            Request r = copyOf(this);
            if (attempt > 1) {
                r.headers = append(Slices.clip(r.headers), "retry=" + attempt);
            }
            transmit(r);
        }
    }

    static void transmit(Request r) {
        println("sending", r.headers);
    }

    public static void main(String[] args) {
        Request r = new Request();
        r.headers = append(r.headers, "from=bazaar", "to=fort");
        for (int attempt = 1; attempt <= 3; attempt++) {
            r.send(attempt);
        }
        println("kept", r.headers);
    }
}
