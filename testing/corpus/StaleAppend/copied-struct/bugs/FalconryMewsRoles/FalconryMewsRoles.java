// A role that inherits should grow apart from its parent, but a later grant to the parent replaces the child's own.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FalconryMewsRoles {
    static class Roles {
        final GoMap<String, GoSlice<String>> rights = makeMap(STRING, sliceType(STRING));

        void grant(String role, String right) {
            rights.set(role, append(rights.get(role), right)); // want: StaleAppend
        }

        void inherit(String role, String parent) {
            rights.set(role, rights.get(parent)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Roles r = new Roles();
        r.grant("helper", "sweep");
        r.grant("helper", "feed");
        r.grant("helper", "weigh");
        r.inherit("falconer", "helper");
        r.grant("falconer", "fly");
        r.grant("helper", "hose"); // want: StaleAppend
        println(r.rights);
    }
}
