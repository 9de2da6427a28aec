// The shared command is only the source of each append, and the destination is a new literal.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SudoPrepend {
    static GoSlice<String> asUser(String user, GoSlice<String> command) {
        return Go.appendAll(strings("sudo", "-u", user), command);
    }

    public static void main(String[] args) {
        var command = Go.append(make(STRING, 0, 8), "ls", "-l");
        var first = asUser("www", command);
        var second = asUser("mail", command);
        command = Go.append(command, "/srv");
        println(first, second, command);
    }
}
