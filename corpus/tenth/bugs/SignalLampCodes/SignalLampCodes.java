// Every leaf of the code tree should keep its own dots and dashes, but the walk into the right branch rewrites them.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class SignalLampCodes {
    record Code(String letter, ByteSlice flashes) {}

    static StructSlice<Code> walk(GoSlice<String> tree, int at, ByteSlice flashes, StructSlice<Code> codes) {
        if (2 * at + 1 >= len(tree)) {
            return append(codes, new Code(tree.get(at), flashes)); // want: StaleAppend
        }
        codes = walk(tree, 2 * at + 1, append(flashes, '.'), codes); // want: StaleAppend
        return walk(tree, 2 * at + 2, append(flashes, '-'), codes); // want: StaleAppend
    }

    public static void main(String[] args) {
        var tree = strings("", "e", "t", "i", "a", "n", "m");
        for (Code c : walk(tree, 0, make(BYTE, 0, 8), nil(struct(Code.class)))) {
            println(c.letter(), string(c.flashes()));
        }
    }
}
