// Counting the species should leave the night's catch intact, but Compact rewrites it in place.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MothTrapSpeciesAgain {
    record Night(GoSlice<String> caught) {
        int species() {
            return len(Slices.compact(caught)); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Night n = new Night(strings("ermine", "ermine", "hawk", "hawk", "tiger"));
        println(n.species(), "species"); // want: StaleAppend
        for (String moth : n.caught()) {
            println("released", moth);
        }
    }
}
