// The batch is reused after each flush, and the only sink copies the elements out before it returns.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WeighbridgeTicketFlush {
    interface Sink {
        void write(LongSlice batch);
    }

    static class Archive implements Sink {
        LongSlice all = nil(INT);

        @Override
        public void write(LongSlice batch) {
            all = appendAll(all, batch);
        }
    }

    static class Bridge {
        private LongSlice batch = nil(INT);
        private final Sink out;

        Bridge(Sink out) {
            this.out = out;
        }

        void weigh(long kilos) {
            batch = append(batch, kilos);
            if (len(batch) == 2) {
                out.write(batch);
                batch = batch.to(0);
            }
        }
    }

    public static void main(String[] args) {
        Archive a = new Archive();
        Bridge b = new Bridge(a);
        for (long kilos : ints(7200, 3100, 9400, 5600)) {
            b.weigh(kilos);
        }
        println(a.all);
    }
}
