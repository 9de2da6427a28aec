// Sorted stretches are merged in place, and the pointer to the last one is used only on the branch that does not append.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SnowPloughStretches {
    static class Stretch {
        long from, to;

        Stretch(long from, long to) {
            this.from = from;
            this.to = to;
        }
    }

    static class Road {
        StructSlice<Stretch> cleared;

        void coalesce() {
            StructSlice<Stretch> merged = cleared.to(1);
            for (Stretch s : cleared.from(1)) {
                Stretch last = merged.ref(len(merged) - 1);
                if (s.from > last.to) {
                    merged = append(merged, s);
                } else if (s.to > last.to) {
                    last.to = s.to;
                }
            }
            cleared = merged;
        }
    }

    public static void main(String[] args) {
        Road r = new Road();
        r.cleared = sliceOf(struct(Stretch.class),
                new Stretch(0, 3), new Stretch(2, 6), new Stretch(8, 9), new Stretch(9, 12), new Stretch(15, 16));
        r.coalesce();
        println(r.cleared);
    }
}
