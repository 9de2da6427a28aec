// Each block should be sent with a terminator, but the terminator replaces the first byte of the next block.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BlockTerminators {
    static void send(ByteSlice block) {
        println(string(append(block, ';'))); // want: StaleAppend
    }

    public static void main(String[] args) {
        ByteSlice data = fromString("abcdefghi");
        for (int at = 0; at < len(data); at += 3) {
            send(data.slice(at, at + 3)); // want: StaleAppend
        }
    }
}
