// The nonce is cut with its capacity, so each counter goes onto a copy.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class CounterBlockInputs {
    static class Sealer {
        ByteSlice nonce;

        Sealer(ByteSlice nonce) {
            this.nonce = nonce;
        }

        ByteSlice input(int counter) {
            return append(nonce, counter);
        }
    }

    public static void main(String[] args) {
        ByteSlice seed = bytes(9, 8, 7, 6, 5, 4);
        Sealer s = new Sealer(seed.slice(0, 4, 4));
        ByteSlice first = s.input(1);
        ByteSlice second = s.input(2);
        println(first, second, seed);
    }
}
