// The parameter is extended for the method's own use, and the caller expects no change.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SignOffLetter {
    static void send(GoSlice<String> lines, boolean formal) {
        if (formal) {
            lines = append(lines, "regards");
        }
        for (String line : lines) {
            println(line);
        }
    }

    public static void main(String[] args) {
        var body = append(make(STRING, 0, 4), "hello");
        send(body, true);
        send(body, false);
    }
}
