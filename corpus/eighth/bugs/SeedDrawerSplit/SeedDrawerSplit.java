// A full drawer should split into two independent ones, but filing a packet in the first overwrites the front of the second.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SeedDrawerSplit {
    static class Drawer {
        LongSlice packets;

        Drawer(LongSlice packets) {
            this.packets = packets;
        }

        Drawer split() {
            int mid = len(packets) / 2;
            Drawer upper = new Drawer(packets.from(mid));
            packets = packets.to(mid);
            return upper;
        }

        void file(long packet) {
            packets = append(packets, packet); // want: StaleAppend
            for (int i = len(packets) - 1; i > 0 && packets.at(i - 1) > packet; i--) {
                packets.swap(i - 1, i);
            }
        }
    }

    public static void main(String[] args) {
        Drawer lower = new Drawer(ints(10, 20, 30, 40));
        Drawer upper = lower.split();
        lower.file(15); // want: StaleAppend
        println(lower.packets, upper.packets);
    }
}
