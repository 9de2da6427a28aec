// Every decoded frame should keep its bytes, but a control frame is stored without a copy and the next frame overwrites it.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SerialFrameDecoder {
    static class Decoder {
        ByteSlice current;
        GoSlice<ByteSlice> data = nil(sliceType(BYTE));
        GoSlice<ByteSlice> control = nil(sliceType(BYTE));
        LongSlice dropped = nil(INT);
        boolean escaped;

        Decoder(ByteSlice current) {
            this.current = current;
        }

        void feed(ByteSlice chunk) {
            for (int i = 0; i < len(chunk); i++) {
                int c = chunk.at(i);
                if (escaped) {
                    current = append(current, c); // want: StaleAppend
                    escaped = false;
                    continue;
                }
                switch (c) {
                    case '^' -> escaped = true;
                    case ';' -> {
                        if (len(current) == 0) {
                            continue;
                        }
                        if (len(current) > 12) {
                            dropped = append(dropped, len(current));
                        } else if (current.at(0) == '!') {
                            control = append(control, current.from(1));
                        } else {
                            data = append(data, Slices.clone(current));
                        }
                        current = current.to(0);
                    }
                    default -> current = append(current, c); // want: StaleAppend
                }
            }
        }
    }

    public static void main(String[] args) {
        Decoder d = new Decoder(make(BYTE, 0, 32));
        for (String chunk : strings("t=21;h=", "40;!reset;", "p=10^;13;")) {
            d.feed(fromString(chunk)); // want: StaleAppend
        }
        for (ByteSlice frame : d.data) {
            println("data", string(frame));
        }
        for (ByteSlice frame : d.control) {
            println("control", string(frame));
        }
        println(d.dropped);
    }
}
