// The write through the pointer comes before the append, which carries it into any new array.
import static dev.goslice.Go.*;

import dev.goslice.*;

public class HalveLargeExtent {
    static class Extent {
        long start, size;
    }

    static GoSlice<Extent> halve(GoSlice<Extent> extents, int i) {
        Extent e = extents.ref(i);
        e.size /= 2;
        Extent rest = new Extent();
        rest.start = e.start + e.size;
        rest.size = e.size;
        return append(extents, rest);
    }

    public static void main(String[] args) {
        GoSlice<Extent> extents = sliceOf(struct(Extent.class), new Extent());
        extents.ref(0).size = 64;
        extents = halve(extents, 0);
        extents = halve(extents, 1);
        for (Extent e : extents) {
            println(e.start, e.size);
        }
    }
}
