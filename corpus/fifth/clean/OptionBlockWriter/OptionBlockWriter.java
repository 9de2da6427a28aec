// Lengths and counts are patched by offset into the current packet, however often it has moved.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class OptionBlockWriter {
    static ByteSlice encode(GoSlice<String> options, long limit) {
        ByteSlice packet = make(BYTE, 2, 8);
        ByteSlice header = packet.to(2);
        header.set(0, 1);
        GoSlice<String> written = nil(STRING);
        for (String option : options) {
            if (option.isEmpty() || Slices.contains(written, option)) {
                continue;
            }
            long start = len(packet);
            packet = append(packet, 0);
            ByteSlice text = fromString(option);
            for (int i = 0; i < len(text); i++) {
                switch (text.at(i)) {
                    case ' ' -> {
                        continue;
                    }
                    case '%' -> packet = append(packet, '%', '%');
                    default -> packet = append(packet, text.at(i));
                }
            }
            if (len(packet) > limit) {
                packet = packet.to(start);
                packet.set(0, packet.at(0) + 128);
                break;
            }
            packet.set(start, (int) (len(packet) - start - 1) & 0xFF);
            packet.set(1, packet.at(1) + 1);
            written = append(written, option);
        }
        return append(packet, 255);
    }

    public static void main(String[] args) {
        GoSlice<String> options = strings("a b", "", "5%", "a b", "gateway");
        println(encode(options, 64));
        println(encode(options, 10));
    }
}
