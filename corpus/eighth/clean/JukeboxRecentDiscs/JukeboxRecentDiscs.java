// The disc that is moved or evicted is read out before the list closes up over it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class JukeboxRecentDiscs {
    static class Shelf {
        GoSlice<String> discs = nil(STRING);
        final int limit;

        Shelf(int limit) {
            this.limit = limit;
        }

        String play(String disc) {
            int i = Slices.index(discs, disc);
            if (i >= 0) {
                discs = append(appendAll(discs.to(i), discs.from(i + 1)), disc);
                return "hit";
            }
            String evicted = "none";
            if (len(discs) == limit) {
                evicted = discs.get(0);
                discs = discs.to(copy(discs, discs.from(1)));
            }
            discs = append(discs, disc);
            return evicted;
        }
    }

    public static void main(String[] args) {
        Shelf s = new Shelf(3);
        for (String disc : strings("A1", "B4", "C2", "A1", "D9")) {
            String outcome = s.play(disc);
            println(outcome, s.discs);
        }
    }
}
