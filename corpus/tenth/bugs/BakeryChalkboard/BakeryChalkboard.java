// The notice should wrap into three different lines, but each new line is written over the lines already stored.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BakeryChalkboard {
    static class Board {
        GoSlice<ByteSlice> lines = nil(sliceType(BYTE));
        ByteSlice line = make(BYTE, 0, 16);

        void breakLine() {
            lines = append(lines, line); // want: StaleAppend
            line = line.to(0);
        }

        void write(String word, int width) {
            if (len(line) + len(word) > width) {
                breakLine(); // want: StaleAppend
            }
            line = appendAll(line, word); // want: StaleAppend
            line = append(line, ' '); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        Board b = new Board();
        for (String word : strings("fresh", "rye", "and", "spelt", "buns", "today")) {
            b.write(word, 10); // want: StaleAppend
        }
        b.breakLine();
        for (ByteSlice line : b.lines) {
            Fmt.printf("%q\n", line);
        }
    }
}
