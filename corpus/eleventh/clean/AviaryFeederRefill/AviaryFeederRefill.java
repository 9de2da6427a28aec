// The loop's copy shares its slice and its pointer with the element, so writes through them are seen.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class AviaryFeederRefill {
    static class Keeper {
        long visits;
    }

    record Cage(LongSlice feeders, @Pointer Keeper keeper) {}

    public static void main(String[] args) {
        Keeper k = new Keeper();
        var cages = sliceOf(struct(Cage.class), new Cage(ints(0, 2), k), new Cage(ints(1), k));
        for (Cage c : cages) {
            c.feeders().set(0, 9);
            c.keeper().visits++;
        }
        println(cages.get(0).feeders(), cages.get(1).feeders(), k.visits);
    }
}
