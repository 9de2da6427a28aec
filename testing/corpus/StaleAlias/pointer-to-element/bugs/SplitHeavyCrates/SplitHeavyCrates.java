// A heavy crate should be split in two, but its own weight is lowered in the array that the append left behind.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SplitHeavyCrates {
    static class Crate {
        long weight;
    }

    static GoSlice<Crate> split(GoSlice<Crate> crates, long limit) {
        for (int i = 0; i < len(crates); i++) {
            Crate c = crates.ref(i);
            if (c.weight > limit) {
                Crate rest = new Crate();
                rest.weight = c.weight - limit;
                crates = append(crates, rest); // want: StaleAlias
                c.weight = limit; // want: StaleAlias
            }
        }
        return crates;
    }

    public static void main(String[] args) {
        GoSlice<Crate> crates = make(struct(Crate.class), 1);
        crates.ref(0).weight = 70;
        for (Crate c : split(crates, 50)) {
            println(c.weight);
        }
    }
}
