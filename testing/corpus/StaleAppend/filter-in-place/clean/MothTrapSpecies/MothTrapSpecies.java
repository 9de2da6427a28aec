// The list is compacted in place and replaced, and only the length of the old header is used afterwards.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MothTrapSpecies {
    static class Trap {
        GoSlice<String> species = nil(STRING);

        int merge(GoSlice<String> caught) {
            GoSlice<String> all = appendAll(species, caught);
            Slices.sort(all);
            species = Slices.compact(all);
            return len(all) - len(species);
        }
    }

    public static void main(String[] args) {
        Trap t = new Trap();
        println("repeats", t.merge(strings("ermine", "tiger", "ermine")));
        println("repeats", t.merge(strings("hawk", "tiger")));
        println(t.species);
    }
}
