// A boat is deleted from one map entry and appended to another, and each result goes back under its own key.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MarinaBerthMoves {
    static class Marina {
        final GoMap<String, GoSlice<String>> pontoons = makeMap(STRING, sliceType(STRING));

        void move(String boat, String from, String to) {
            GoSlice<String> boats = pontoons.get(from);
            long i = Slices.index(boats, boat);
            if (i < 0) {
                return;
            }
            boats = Slices.delete(boats, i, i + 1);
            if (len(boats) == 0) {
                delete(pontoons, from);
            } else {
                pontoons.set(from, boats);
            }
            pontoons.set(to, append(pontoons.get(to), boat));
        }
    }

    public static void main(String[] args) {
        Marina m = new Marina();
        m.pontoons.set("a", strings("gull", "lark"));
        m.pontoons.set("b", strings("otter"));
        m.move("gull", "a", "c");
        m.move("otter", "b", "a");
        println(m.pontoons);
    }
}
