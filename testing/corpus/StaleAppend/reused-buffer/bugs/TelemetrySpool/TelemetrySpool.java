// Every reading should be uploaded once, but a batch held back while offline is overwritten by the readings after it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class TelemetrySpool {
    interface Uplink {
        void send(LongSlice batch);
    }

    static class Radio implements Uplink {
        boolean online;
        GoSlice<LongSlice> held = nil(sliceType(INT));
        LongSlice sent = nil(INT);

        Radio(boolean online) {
            this.online = online;
        }

        public void send(LongSlice batch) {
            if (!online) {
                held = append(held, batch);
                return;
            }
            sent = appendAll(sent, batch);
        }
    }

    static LongSlice pump(LongSlice readings, Uplink link, long size) {
        LongSlice faults = nil(INT);
        LongSlice batch = make(INT, 0, size);
        long last = -1;
        for (var each : readings.range()) {
            long i = each.index();
            long reading = each.value();
            if (reading < 0) {
                faults = append(faults, i);
                if (len(faults) > 3) {
                    return faults;
                }
                continue;
            }
            if (reading == last) {
                continue;
            }
            last = reading;
            batch = append(batch, Math.min(reading, 99)); // want: StaleAppend
            if (len(batch) == size) {
                link.send(batch);
                batch = batch.to(0);
            }
        }
        if (len(batch) > 0) {
            link.send(batch);
        }
        return faults;
    }

    public static void main(String[] args) {
        Radio r = new Radio(true);
        println(pump(ints(1, 2, 2, 3), r, 2), r.sent);
        r.online = false;
        LongSlice faults = pump(ints(4, -1, 5, 6, 140, 8), r, 2); // want: StaleAppend
        println(faults, r.held);
    }
}
