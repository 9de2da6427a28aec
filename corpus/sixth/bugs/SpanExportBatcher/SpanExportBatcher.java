// The exporter should receive three different batches, but the batcher refills the one it has handed over.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

public class SpanExportBatcher {
    static final class Batcher {
        private LongSlice pending = nil(INT);
        private final int limit;
        private final Consumer<LongSlice> export;

        Batcher(int limit, Consumer<LongSlice> export) {
            this.limit = limit;
            this.export = export;
        }

        public void add(long span) {
            pending = append(pending, span); // want: StaleAppend
            if (len(pending) >= limit) {
                flush();
            }
        }

        public void flush() {
            if (len(pending) == 0) {
                return;
            }
            export.accept(pending); // want: StaleAppend
            pending = pending.to(0); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        List<LongSlice> sent = new ArrayList<>();
        Batcher b = new Batcher(2, batch -> sent.add(batch));
        for (long span = 1; span <= 5; span++) {
            b.add(span); // want: StaleAppend
        }
        b.flush();
        sent.forEach(batch -> println(batch));
    }
}
