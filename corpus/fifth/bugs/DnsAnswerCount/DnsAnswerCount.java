// The header should count the answers, but once the packet outgrows its buffer the counts go to the old array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DnsAnswerCount {
    static ByteSlice encode(GoSlice<String> names, long limit) {
        ByteSlice packet = make(BYTE, 4, 16);
        ByteSlice header = packet.to(4);
        header.set(0, 42);
        GoSlice<String> written = nil(STRING);
        for (String name : names) {
            if (name.isEmpty()) {
                continue;
            }
            if (len(packet) + len(name) + 1 > limit) {
                header.set(1, 1); // want: StaleAlias
                break;
            }
            long at = Slices.index(written, name);
            if (at >= 0) {
                packet = append(packet, 192, (int) (at) & 0xFF); // want: StaleAlias
            } else {
                packet = append(packet, (int) (len(name)) & 0xFF); // want: StaleAlias
                packet = appendAll(packet, name); // want: StaleAlias
                written = append(written, name);
            }
            header.set(3, header.at(3) + 1); // want: StaleAlias
        }
        return packet;
    }

    public static void main(String[] args) {
        ByteSlice small = encode(strings("ns1", "ns2"), 64);
        println(len(small), small.to(4));
        ByteSlice large = encode(strings("ns1", "", "mail", "ns1", "gateway", "relay"), 64);
        println(len(large), large.to(4));
    }
}
