// Each block should be sealed with its own counter, but the two inputs share the nonce's spare byte.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class NonceThenCounter {
    static class Sealer {
        ByteSlice nonce;

        Sealer(ByteSlice nonce) {
            this.nonce = nonce;
        }

        ByteSlice input(int counter) {
            return append(nonce, counter); // want: StaleAppend
        }
    }

    public static void main(String[] args) {
        ByteSlice seed = bytes(9, 8, 7, 6, 5, 4);
        Sealer s = new Sealer(seed.to(4));
        ByteSlice first = s.input(1);
        ByteSlice second = s.input(2); // want: StaleAppend
        println(first, second);
    }
}
