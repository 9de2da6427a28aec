// The batch is rewound after each send, and the only receiver copies whatever it holds back.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class MeterReadingPump {
    interface Uplink {
        void send(LongSlice batch);
    }

    static class Gateway implements Uplink {
        boolean online;
        GoSlice<LongSlice> held = nil(sliceType(INT));
        LongSlice sent = nil(INT);

        public void send(LongSlice batch) {
            if (!online) {
                held = append(held, appendAll(nil(INT), batch));
                return;
            }
            for (LongSlice old : held) {
                sent = appendAll(sent, old);
            }
            held = held.to(0);
            sent = appendAll(sent, batch);
        }
    }

    static LongSlice pump(LongSlice totals, Uplink link, long size) {
        LongSlice resets = nil(INT);
        LongSlice batch = make(INT, 0, size);
        for (long i = 1; i < len(totals); i++) {
            long delta = totals.at(i) - totals.at(i - 1);
            if (delta < 0) {
                resets = append(resets, i);
                continue;
            }
            batch = append(batch, delta);
            if (len(batch) == size) {
                link.send(batch);
                batch = batch.to(0);
            }
        }
        if (len(batch) > 0) {
            link.send(batch);
        }
        return resets;
    }

    public static void main(String[] args) {
        Gateway g = new Gateway();
        LongSlice resets = pump(ints(0, 4, 9, 1, 7, 14, 22), g, 2);
        println(resets, g.held);
        g.online = true;
        resets = pump(ints(22, 31), g, 2);
        println(resets, g.sent);
    }
}
