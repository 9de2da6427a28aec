// A shipped batch is replaced by a new array, and only a batch that nobody kept is cut back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ShipOrDiscardBatch {
    static class Shipper {
        LongSlice batch = nil(INT);
        GoSlice<LongSlice> shipped = nil(sliceType(INT));

        private void finish(boolean keep) {
            if (keep) {
                shipped = append(shipped, batch);
                fresh();
            } else {
                batch = batch.to(0);
            }
        }

        private void fresh() {
            batch = make(INT, 0, 4);
        }

        void add(long v) {
            batch = append(batch, v);
            if (len(batch) == 2) {
                finish(!Slices.contains(batch, -1));
            }
        }
    }

    public static void main(String[] args) {
        Shipper s = new Shipper();
        for (long v : ints(1, 2, 3, -1, 5, 6, 7)) {
            s.add(v);
        }
        println(s.shipped, s.batch);
    }
}
