// The value should fill a field of six bytes from the left, but it is appended after six zeros and cut off.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class FixedWidthField {
    static ByteSlice field(ByteSlice value, int width) {
        if (len(value) >= width) {
            return value.to(width);
        }
        ByteSlice out = make(BYTE, width); // want: MakeThenAppend
        out = out.appendAll(value); // want: MakeThenAppend
        while (len(out) < width) {
            out = out.append(' ');
        }
        return out.to(width);
    }

    public static void main(String[] args) {
        println(field(bytes(65, 66), 6));
    }
}
