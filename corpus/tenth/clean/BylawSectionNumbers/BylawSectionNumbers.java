// Sibling sections format their numbers into the same bytes, but each is kept only as a string.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BylawSectionNumbers {
    static GoSlice<GoString> number(GoSlice<GoString> out, ByteSlice prefix, LongSlice fanout) {
        if (len(fanout) == 0) {
            return out;
        }
        for (long i = 1; i <= fanout.at(0); i++) {
            ByteSlice label = Strconv.appendInt(prefix, i, 10);
            out = number(append(out, string(label)), append(label, '.'), fanout.from(1));
        }
        return out;
    }

    public static void main(String[] args) {
        println(number(nil(GO_STRING), make(BYTE, 0, 16), ints(2, 3)));
    }
}
