// The cache should hold one barcode per product, but every entry is a view of the same scratch buffer.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class BarcodeCache {
    static final ByteSlice SCRATCH = make(BYTE, 32);
    static final GoMap<String, ByteSlice> cache = makeMap(STRING, sliceType(BYTE));

    static ByteSlice encode(ByteSlice dst, String product) {
        return append(appendAll(append(dst, '*'), product), '*'); // want: StaleAppend
    }

    static void remember(String product) {
        cache.set(product, encode(SCRATCH.to(0), product)); // want: StaleAppend
    }

    public static void main(String[] args) {
        remember("tea");
        remember("jam"); // want: StaleAppend
        println(string(cache.get("tea")), string(cache.get("jam")));
    }
}
