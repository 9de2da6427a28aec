// Chunk clips each piece, so adding a driver to one load cannot reach the next.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class DonkeyCartLoads {
    public static void main(String[] args) {
        var sacks = strings("oats", "salt", "coal", "meal", "bran");
        GoSlice<GoSlice<String>> carts = nil(sliceType(STRING));
        for (var load : Slices.collect(Slices.chunk(sacks, 2))) {
            carts = carts.append(load.append("driver"));
        }
        println(carts, sacks);
    }
}
