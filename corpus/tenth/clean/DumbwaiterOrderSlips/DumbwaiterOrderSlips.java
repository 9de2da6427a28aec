// Complete records are turned into strings before the unfinished tail is moved to the front of the buffer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DumbwaiterOrderSlips {
    static class Hatch {
        ByteSlice pending = nil(BYTE);
        GoSlice<GoString> orders = nil(GO_STRING);

        void receive(ByteSlice chunk) {
            pending = appendAll(pending, chunk);
            ByteSlice rest = pending;
            while (len(rest) > 0 && len(rest) > rest.at(0)) {
                int end = 1 + rest.at(0);
                orders = append(orders, string(rest.slice(1, end)));
                rest = rest.from(end);
            }
            pending = appendAll(pending.to(0), rest);
        }
    }

    public static void main(String[] args) {
        Hatch h = new Hatch();
        ByteSlice wire = fromString("\003tea\005toast\004eggs");
        for (int at = 0; at < len(wire); at += 6) {
            h.receive(wire.slice(at, Math.min(at + 6, len(wire))));
        }
        println(h.orders, len(h.pending));
    }
}
