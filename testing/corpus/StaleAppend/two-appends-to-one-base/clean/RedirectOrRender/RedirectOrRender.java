// Two appends start from the same headers, under conditions that cannot both hold.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class RedirectOrRender {
    static GoSlice<String> respond(boolean moved) {
        GoSlice<String> headers = append(make(STRING, 0, 4), "date", "server");
        GoSlice<String> redirect = nil(STRING);
        GoSlice<String> content = nil(STRING);
        if (moved) {
            redirect = append(headers, "location");
        }
        println("common", len(headers));
        if (!moved) {
            content = append(headers, "length");
        }
        return Slices.concat(redirect, content);
    }

    public static void main(String[] args) {
        println(respond(true));
        println(respond(false));
    }
}
