// The sender should be left out of one delivery only, but she is removed from the room and cy is listed twice.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class EveryoneButSender {
    static GoSlice<String> except(GoSlice<String> names, String name) {
        for (int i = 0; i < len(names); i++) {
            if (names.get(i).equals(name)) {
                return appendAll(names.to(i), names.from(i + 1)); // want: StaleAppend
            }
        }
        return names;
    }

    public static void main(String[] args) {
        GoSlice<String> room = strings("ann", "bob", "cy");
        GoSlice<String> recipients = except(room, "ann"); // want: StaleAppend
        println("deliver to", recipients);
        println("in the room", room);
    }
}
