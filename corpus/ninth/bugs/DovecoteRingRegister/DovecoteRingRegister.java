// A sold bird should leave the register, but the shortened slice is dropped and a ring numbered zero appears.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DovecoteRingRegister {
    static LongSlice remove(LongSlice rings, long ring) {
        long i = Slices.index(rings, ring);
        if (i >= 0) {
            return Slices.delete(rings, i, i + 1);
        }
        return rings;
    }

    static class Dovecote {
        LongSlice rings;
        long sold;

        Dovecote(LongSlice rings) {
            this.rings = rings;
        }

        void sell(long ring) {
            remove(rings, ring); // want: DiscardedAppend
            sold++;
        }
    }

    public static void main(String[] args) {
        Dovecote d = new Dovecote(ints(701, 702, 703));
        d.sell(702);
        println("sold", d.sold, "left", d.rings);
    }
}
