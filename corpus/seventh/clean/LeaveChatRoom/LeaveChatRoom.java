// The delete shifts the room's own list, and the caller holds a clone of it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LeaveChatRoom {
    static class Room {
        GoSlice<String> members = strings("guest1", "guest2", "ida");

        GoSlice<String> list() {
            return Slices.clone(members);
        }

        void leave(String name) {
            int i = Slices.index(members, name);
            if (i >= 0) {
                members = appendAll(members.to(i), members.from(i + 1));
            }
        }
    }

    public static void main(String[] args) {
        Room r = new Room();
        for (String name : r.list()) {
            if (!name.equals("ida")) {
                r.leave(name);
            }
        }
        println(r.members);
    }
}
