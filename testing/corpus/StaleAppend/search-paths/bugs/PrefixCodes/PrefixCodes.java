// Every symbol should get its own code, but the right branch overwrites the last bit of the codes stored on the left.
import static dev.goslice.Go.*;

import dev.goslice.*;
import java.util.Map;
import java.util.TreeMap;

public class PrefixCodes {
    sealed interface Tree permits Leaf, Fork {}

    record Leaf(String symbol) implements Tree {}

    record Fork(Tree zero, Tree one) implements Tree {}

    static final Map<String, ByteSlice> codes = new TreeMap<>();

    static void assignCodes(Tree t, ByteSlice code) {
        if (t instanceof Fork f) {
            descend(f.zero(), code, '0'); // want: StaleAppend
            descend(f.one(), code, '1'); // want: StaleAppend
        } else if (t instanceof Leaf leaf) {
            codes.put(leaf.symbol(), code); // want: StaleAppend
        }
    }

    static void descend(Tree t, ByteSlice code, char bit) {
        assignCodes(t, append(code, bit)); // want: StaleAppend
    }

    public static void main(String[] args) {
        assignCodes(new Fork(new Leaf("e"), new Fork(new Leaf("s"), new Leaf("t"))), nil(BYTE));
        codes.forEach((symbol, code) -> println(symbol, string(code)));
    }
}
