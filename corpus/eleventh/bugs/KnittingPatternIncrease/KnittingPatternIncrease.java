// Every increase should become two stitches, but writing in place overtakes the stitches still to be read.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class KnittingPatternIncrease {
    static ByteSlice expand(ByteSlice row) {
        ByteSlice out = row.to(0);
        for (int i = 0; i < len(row); i++) {
            int c = row.at(i);
            out = c == '+' ? append(out, 'k', 'k') : append(out, c); // want: StaleAppend
        }
        return out;
    }

    public static void main(String[] args) {
        println(string(expand(fromString("p+pop"))));
    }
}
