// Each block of the text should be written with a line break, but the break replaces the first byte of the next block.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class WrappedKeyLines {
    static void writeWrapped(ByteSlice text, int width) {
        while (len(text) > 0) {
            int n = Math.min(width, len(text));
            ByteSlice line = append(text.to(n), '\n'); // want: StaleAppend
            Fmt.printf("%q\n", string(line));
            text = text.from(n);
        }
    }

    public static void main(String[] args) {
        writeWrapped(fromString("abcdefghij"), 4);
    }
}
