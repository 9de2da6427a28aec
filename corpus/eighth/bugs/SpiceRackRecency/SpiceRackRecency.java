// The jar just used should move to the end of the list, but it is read from its old place after the others have shifted over it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SpiceRackRecency {
    static class Rack {
        GoSlice<String> jars;

        Rack(GoSlice<String> jars) {
            this.jars = jars;
        }

        void use(String name) {
            int i = Slices.index(jars, name);
            if (i < 0) {
                jars = append(jars.from(1), name);
                return;
            }
            var rest = appendAll(jars.to(i), jars.from(i + 1)); // want: StaleAppend
            jars = append(rest, jars.get(i));
        }
    }

    public static void main(String[] args) {
        Rack r = new Rack(strings("mace", "dill", "sumac"));
        r.use("anise");
        r.use("dill");
        println(r.jars);
    }
}
