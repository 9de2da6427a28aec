// The line buffer is rewound when its bytes were copied or dropped, and replaced when it was handed over.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class ModemLineReader {
    static class Reader {
        ByteSlice line;
        GoSlice<ByteSlice> replies = nil(sliceType(BYTE));
        GoSlice<String> events = nil(STRING);
        LongSlice overruns = nil(INT);

        Reader(ByteSlice line) {
            this.line = line;
        }

        void feed(ByteSlice chunk) {
            for (int i = 0; i < len(chunk); i++) {
                int c = chunk.at(i);
                switch (c) {
                    case '\r' -> {
                        continue;
                    }
                    case '\b' -> {
                        if (len(line) > 0) {
                            line = line.to(len(line) - 1);
                        }
                    }
                    case '\n' -> {
                        if (len(line) == 0) {
                            continue;
                        }
                        if (len(line) > 10) {
                            overruns = append(overruns, len(line));
                        } else if (line.at(0) == '+') {
                            events = append(events, string(line.from(1)).toString());
                        } else {
                            replies = append(replies, line);
                            line = make(BYTE, 0, 32);
                        }
                        line = line.to(0);
                    }
                    default -> line = append(line, c);
                }
            }
        }
    }

    public static void main(String[] args) {
        Reader r = new Reader(make(BYTE, 0, 32));
        for (String chunk : strings("OK\r\n+RI", "NG\r\nBUSX\bY\n", "###########\nERROR\n")) {
            r.feed(fromString(chunk));
        }
        for (ByteSlice reply : r.replies) {
            println(string(reply));
        }
        println(r.events, r.overruns);
    }
}
