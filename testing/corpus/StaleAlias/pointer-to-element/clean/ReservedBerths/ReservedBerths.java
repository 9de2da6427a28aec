// Room for every berth is reserved at the start, so the pointer to the first stays valid.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ReservedBerths {
    static class Berth {
        long neighbours;
    }

    static GoSlice<Berth> build(int others) {
        GoSlice<Berth> berths = make(struct(Berth.class), 1, others + 1);
        Berth first = berths.ref(0);
        for (int i = 0; i < others; i++) {
            berths = append(berths, new Berth());
            first.neighbours++;
        }
        return berths;
    }

    public static void main(String[] args) {
        println(build(3).get(0).neighbours);
    }
}
