// A subgroup gets an array of its own, filled by two copies, before anything is appended to it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FunicularGateGroups {
    static class Group {
        GoSlice<String> guards;

        Group(GoSlice<String> guards) {
            this.guards = guards;
        }

        void use(String guard) {
            guards = append(guards, guard);
        }

        Group sub(GoSlice<String> own) {
            GoSlice<String> merged = make(STRING, len(guards) + len(own));
            long n = copy(merged, guards);
            copy(merged.from(n), own);
            return new Group(merged);
        }
    }

    public static void main(String[] args) {
        Group root = new Group(nil(STRING));
        for (String guard : strings("recover", "log", "fare")) {
            root.use(guard);
        }
        Group upper = root.sub(strings("wind"));
        Group lower = root.sub(nil(STRING));
        upper.use("staff");
        lower.use("queue");
        root.use("audit");
        println(root.guards, upper.guards, lower.guards);
    }
}
