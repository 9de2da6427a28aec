// The batcher refills the slice it handed to the sink, which has only added it up.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SynchronousSinkBatcher {
    interface Sink {
        void write(LongSlice batch);
    }

    static class Totals implements Sink {
        LongSlice sums = nil(INT);

        @Override
        public void write(LongSlice batch) {
            long sum = 0;
            for (long v : batch) {
                sum += v;
            }
            sums = append(sums, sum);
        }
    }

    static class Batcher {
        private LongSlice pending = nil(INT);
        private final Sink out;

        Batcher(Sink out) {
            this.out = out;
        }

        void add(long v) {
            pending = append(pending, v);
            if (len(pending) == 3) {
                flush();
            }
        }

        void flush() {
            out.write(pending);
            pending = pending.to(0);
        }
    }

    public static void main(String[] args) {
        Totals t = new Totals();
        Batcher b = new Batcher(t);
        for (long v = 1; v <= 7; v++) {
            b.add(v);
        }
        b.flush();
        println(t.sums);
    }
}
