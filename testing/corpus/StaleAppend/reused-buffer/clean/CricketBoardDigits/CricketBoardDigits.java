// Two numbers are formatted into the same scratch bytes, but only the length of the first is used afterwards.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CricketBoardDigits {
    static class Board {
        private final ByteSlice scratch = make(BYTE, 20);

        ByteSlice digits(long n) {
            return Strconv.appendInt(scratch.to(0), n, 10);
        }

        ByteSlice aligned(ByteSlice dst, long runs, long highest) {
            ByteSlice widest = digits(highest);
            ByteSlice text = digits(runs);
            for (int n = len(text); n < len(widest); n++) {
                dst = append(dst, '_');
            }
            return appendAll(dst, text);
        }
    }

    public static void main(String[] args) {
        Board b = new Board();
        ByteSlice first = b.aligned(nil(BYTE), 7, 143);
        ByteSlice second = b.aligned(nil(BYTE), 58, 143);
        println(string(first), string(second));
    }
}
