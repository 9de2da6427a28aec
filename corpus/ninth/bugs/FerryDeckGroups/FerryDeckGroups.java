// The bridge group should check for a crew pass, but its sibling's guard takes that place.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FerryDeckGroups {
    static class Group {
        final String prefix;
        GoSlice<String> guards;

        Group(String prefix, GoSlice<String> guards) {
            this.prefix = prefix;
            this.guards = guards;
        }

        void use(String guard) {
            guards = append(guards, guard); // want: StaleAppend
        }

        Group sub(String prefix) {
            return new Group(this.prefix + prefix, guards);
        }
    }

    public static void main(String[] args) {
        Group ferry = new Group("/ferry", nil(STRING));
        for (String guard : strings("recover", "log", "ticket")) {
            ferry.use(guard);
        }
        Group bridge = ferry.sub("/bridge");
        bridge.use("crewPass");
        Group lounge = ferry.sub("/lounge");
        lounge.use("rateLimit"); // want: StaleAppend
        println(bridge.prefix, bridge.guards);
        println(lounge.prefix, lounge.guards);
    }
}
