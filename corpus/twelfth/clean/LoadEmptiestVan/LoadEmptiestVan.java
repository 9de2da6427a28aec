// The local is a pointer to the element, so the append to its field is kept although the local is not read again.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class LoadEmptiestVan {
    static class Van {
        LongSlice crates = nil(INT);
    }

    static void load(GoSlice<Van> vans, long crate) {
        Van best = vans.ref(0);
        for (int i = 1; i < len(vans); i++) {
            if (len(vans.ref(i).crates) < len(best.crates)) {
                best = vans.ref(i);
            }
        }
        best.crates = append(best.crates, crate);
    }

    public static void main(String[] args) {
        GoSlice<Van> vans = make(struct(Van.class), 2);
        for (long crate : ints(7, 8, 9)) {
            load(vans, crate);
        }
        println(vans.get(0).crates, vans.get(1).crates);
    }
}
