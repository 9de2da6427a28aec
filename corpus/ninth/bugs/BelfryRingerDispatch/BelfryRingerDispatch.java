// Every ringer should be called once, but removing one during the calls skips the next and repeats the last.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BelfryRingerDispatch {
    record Ringer(String name, boolean once) {}

    static class Belfry {
        GoSlice<Ringer> ringers;

        Belfry(GoSlice<Ringer> ringers) {
            this.ringers = ringers;
        }

        void leave(Ringer r) {
            long i = Slices.index(ringers, r);
            if (i >= 0) {
                ringers = appendAll(ringers.to(i), ringers.from(i + 1)); // want: StaleAppend
            }
        }

        void summon() {
            for (Ringer r : ringers) {
                println("calling", r.name());
                if (r.once()) {
                    leave(r); // want: StaleAppend
                }
            }
        }
    }

    public static void main(String[] args) {
        Belfry b = new Belfry(sliceOf(pointerTo(Ringer.class),
                new Ringer("ada", true), new Ringer("bram", false), new Ringer("cleo", false)));
        b.summon();
    }
}
