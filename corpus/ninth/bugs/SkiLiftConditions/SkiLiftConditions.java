// Setting a known condition should update it, but the loop updates its copy and returns.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SkiLiftConditions {
    static class Condition {
        String kind;
        boolean ok;

        Condition(String kind, boolean ok) {
            this.kind = kind;
            this.ok = ok;
        }
    }

    static class Status {
        StructSlice<Condition> conditions = nil(struct(Condition.class));

        void set(String kind, boolean ok) {
            for (Condition c : conditions) {
                if (c.kind.equals(kind)) {
                    c.ok = ok; // want: RangeCopyWrite
                    return;
                }
            }
            conditions = append(conditions, new Condition(kind, ok));
        }
    }

    public static void main(String[] args) {
        Status s = new Status();
        s.set("wind", true);
        s.set("cable", true);
        s.set("wind", false);
        println(s.conditions);
    }
}
